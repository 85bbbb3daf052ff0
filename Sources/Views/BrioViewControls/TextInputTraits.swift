@_spi(Engine) import BrioViewCore

/// Which typed letters become capitals.
public struct TextInputAutocapitalization: Equatable, Sendable {
  private let kind: UITextAutocapitalizationType

  /// None, which is the default on a stage.
  public static let never: TextInputAutocapitalization = .init(.none)
  /// The first of each word.
  public static let words: TextInputAutocapitalization = .init(.words)
  /// The first of each sentence.
  public static let sentences: TextInputAutocapitalization = .init(.sentences)
  /// All of them.
  public static let characters: TextInputAutocapitalization = .init(.allCharacters)

  /// The same rule by its older name.
  public init(_ type: UITextAutocapitalizationType) { kind = type }

  func applies(after text: ArraySlice<Character>) -> Bool {
    let startsWord = text.last?.isWhitespace ?? true
    return switch kind {
    case .none: false
    case .words: startsWord
    case .sentences: startsWord && text.last { $0 != " " }.map(".!?\n".contains) ?? true
    case .allCharacters: true
    }
  }
}

/// The older names of the rules for capitals.
public enum UITextAutocapitalizationType: Sendable {
  /// No letter, the first of each word, the first of each sentence, or all.
  case none, words, sentences, allCharacters
}

/// What a field is for, by which iOS offers to fill it in.
public enum UITextContentType: Sendable {
  /// Parts of a name. They have no effect.
  case name, namePrefix, givenName, middleName, familyName
  /// Parts of a name. They have no effect.
  case nameSuffix, nickname, jobTitle, organizationName
  /// Parts of an address. They have no effect.
  case location, fullStreetAddress, streetAddressLine1, streetAddressLine2, addressCity
  /// Parts of an address. They have no effect.
  case addressState, addressCityAndState, sublocality, countryName, postalCode
  /// Ways to reach, pay or sign in. They have no effect.
  case telephoneNumber, emailAddress, creditCardNumber, username, password
  /// Ways to reach, pay or sign in. They have no effect.
  case newPassword, oneTimeCode
  /// Numbers and dates. They have no effect.
  case shipmentTrackingNumber, flightNumber, dateTime, birthdate
  /// A web address. It has no effect.
  // swift-format-ignore: AlwaysUseLowerCamelCase
  case URL
}

extension EnvironmentValues {
  private enum CapitalsKey: EnvironmentKey { static var defaultValue: TextInputAutocapitalization { .never } }

  var autocapitalization: TextInputAutocapitalization {
    get { self[CapitalsKey.self] }
    set { self[CapitalsKey.self] = newValue }
  }
}

extension View {
  /// Makes capitals of some of the letters that are typed into the fields in this view.
  public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
    environment(\.autocapitalization, autocapitalization ?? .never)
  }

  /// The older spelling of `textInputAutocapitalization`.
  public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View {
    textInputAutocapitalization(.init(style))
  }

  /// Has no effect: a stage fills nothing in.
  public func textContentType(_ textContentType: UITextContentType?) -> some View { self }
}
