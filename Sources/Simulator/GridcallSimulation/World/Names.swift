/// Made-up names for the people whom nobody named.
package enum Names {
  // The lengths, 47 and 53, are prime: neighbours never share a name, and no pair repeats before the 2,492nd person.
  private static let given: [Substring] = """
    Ana Ben Chen Dara Elif Femi Greta Hugo Imani Jonas Kenji Lena Mateo Nadia Omar Priya Quinn Rosa Sam Tariq Uma \
    Viktor Wei Ximena Yusuf Zoë Amara Björn Carmen Dmitri Esther Farid Gita Hana Inès Jamal Kira Luca Mei Noor Olga \
    Pablo Ravi Sofia Tomás Vera Yuki
    """.split(separator: " ")
  private static let family: [Substring] = """
    Lima Okafor Park Novak Haddad Singh Berg Moreau Tanaka Silva Kowalski Nguyen Rossi Mensah Ivanov García Cohen \
    Larsen Khan Dubois Sato Costa Müller Adeyemi Walsh Petrov Reyes Zhang Nair Jensen Ortiz Kim Bauer Diallo Evans \
    Farouk Gupta Horvat Ito Juma Keller Lopez Mbeki Nilsson Osei Popescu Rahman Santos Torres Usman Vargas Wong Yilmaz
    """.split(separator: " ")

  /// The name of the person with a number, which is the same whenever the seed is.
  package static func name(number: Int, seed: Int) -> String {
    var random = SeededRandom(seed: seed, purpose: "names")
    func part(of list: [Substring]) -> Substring {
      list[(random.int(0...list.count - 1) + number % list.count * random.int(1...list.count - 1)) % list.count]
    }
    return "\(part(of: given)) \(part(of: family))"
  }
}
