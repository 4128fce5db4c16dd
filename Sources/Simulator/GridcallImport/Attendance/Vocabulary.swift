/// Words that translated reports use, in lower case. A language that is missing here is settled with `--map`.
enum Vocabulary {
  static let yes: Set<String> = [
    "yes", "y", "true", "sí", "si", "sì", "sim", "oui", "ja", "tak", "evet", "ya", "có", "да", "так", "是", "はい", "예",
  ]
  static let no: Set<String> = [
    "no", "n", "false", "não", "non", "nein", "nee", "nej", "nie", "hayır", "tidak", "không", "нет", "ні", "否", "いいえ",
    "아니요", "아니오",
  ]
  /// What stands in a cell for a time that there is not.
  static let blanks: Set<String> = ["", "-", "--", "–", "—", "na", "n/a"]

  /// How the heading of a name begins.
  static let name: [String] = ["name", "full name", "nom", "naam", "namn", "navn", "nama", "имя", "姓名", "名前", "이름"]

  /// Parts of headings.
  static let waitingRoom: [String] = [
    "waiting room", "sala de espera", "attente", "warteraum", "attesa", "wachtruimte", "wachtkamer", "väntrum",
    "poczekaln", "bekleme", "ruang tunggu", "phòng chờ", "ожидания", "等候室", "待機室", "대기실",
  ]
  static let duration: [String] = [
    "duration", "duraci", "duração", "durée", "dauer", "durata", "duur", "varaktighet", "czas trwania", "süre",
    "durasi", "длительность", "продолжительность", "时长", "持续时间", "持續時間", "所要時間", "기간",
  ]
}
