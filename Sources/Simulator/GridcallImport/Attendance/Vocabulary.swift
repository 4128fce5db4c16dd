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
  static let name: [String] = [
    "name", "full name", "display name", "attendee name", "participant name", "user name", "nom", "naam", "namn",
    "navn",
    "nama", "имя", "姓名", "名前", "이름",
  ]

  /// How the heading begins of what a list of meetings or recordings has in its place.
  static let things: [String] = ["topic", "subject", "title", "meeting", "recording", "file", "webinar", "event"]

  /// Whether a heading is that of people's names. In Spanish a "nombre" is a name, and in French a "nombre de" a count.
  static func isAboutNames(_ heading: String) -> Bool {
    name.contains(where: heading.hasPrefix) && !heading.hasPrefix("nombre d")
      && !things.contains { heading.contains($0) }
  }

  /// Parts of headings.
  static let joining: [String] = [
    "join", "entra", "entré", "unión", "unirse", "beitritt", "arriv", "ingress", "deelname", "dołącz", "katıl", "вход",
    "присоедин", "加入", "参加", "참가", "참여",
  ]
  static let leaving: [String] = [
    "leave", "left", "exit", "salid", "salir", "saída", "sair", "sortie", "départ", "quitt", "verlass", "austritt",
    "uscita", "vertrek", "opuszcz", "ayrıl", "выход", "离开", "離開", "退出", "나간", "퇴장",
  ]
  static let waitingRoom: [String] = [
    "waiting room", "sala de espera", "attente", "warteraum", "attesa", "wachtruimte", "wachtkamer", "väntrum",
    "poczekaln", "bekleme", "ruang tunggu", "phòng chờ", "ожидания", "等候室", "待機室", "대기실",
  ]
  static let duration: [String] = [
    "duration", "duraci", "duração", "durée", "dauer", "durata", "duur", "varaktighet", "czas trwania", "süre",
    "durasi", "длительность", "продолжительность", "时长", "持续时间", "持續時間", "所要時間", "기간",
  ]
}
