import BrioViewDrawing

/// The fixed colours of UIKit, and those of iOS that have a light and a dark form.
extension UIColor {
  /// #000000 in both schemes.
  public static let black: UIColor = .init(Color.black)
  /// #FFFFFF in both schemes.
  public static let white: UIColor = .init(Color.white)
  /// Draws nothing, and lets touches through.
  public static let clear: UIColor = .init(Color.clear)
  /// A third of the way from black to white, in both schemes.
  public static let darkGray: UIColor = .init(white: 1.0 / 3, alpha: 1)
  /// Halfway from black to white, in both schemes.
  public static let gray: UIColor = .init(white: 0.5, alpha: 1)
  /// Two thirds of the way from black to white, in both schemes.
  public static let lightGray: UIColor = .init(white: 2.0 / 3, alpha: 1)
  /// #FF0000 in both schemes, unlike `Color.red`.
  public static let red: UIColor = .init(red: 1, green: 0, blue: 0, alpha: 1)
  /// #00FF00 in both schemes, unlike `Color.green`.
  public static let green: UIColor = .init(red: 0, green: 1, blue: 0, alpha: 1)
  /// #0000FF in both schemes, unlike `Color.blue`.
  public static let blue: UIColor = .init(red: 0, green: 0, blue: 1, alpha: 1)
  /// #00FFFF in both schemes, unlike `Color.cyan`.
  public static let cyan: UIColor = .init(red: 0, green: 1, blue: 1, alpha: 1)
  /// #FFFF00 in both schemes, unlike `Color.yellow`.
  public static let yellow: UIColor = .init(red: 1, green: 1, blue: 0, alpha: 1)
  /// #FF00FF in both schemes.
  public static let magenta: UIColor = .init(red: 1, green: 0, blue: 1, alpha: 1)
  /// #FF8000 in both schemes, unlike `Color.orange`.
  public static let orange: UIColor = .init(red: 1, green: 0.5, blue: 0, alpha: 1)
  /// #800080 in both schemes, unlike `Color.purple`.
  public static let purple: UIColor = .init(red: 0.5, green: 0, blue: 0.5, alpha: 1)
  /// #996633 in both schemes, unlike `Color.brown`.
  public static let brown: UIColor = .init(red: 0.6, green: 0.4, blue: 0.2, alpha: 1)

  /// #FF3B30, or #FF453A in the dark scheme.
  public static let systemRed: UIColor = .init(Color.red)
  /// #FF9500, or #FF9F0A in the dark scheme.
  public static let systemOrange: UIColor = .init(Color.orange)
  /// #FFCC00, or #FFD60A in the dark scheme.
  public static let systemYellow: UIColor = .init(Color.yellow)
  /// #34C759, or #30D158 in the dark scheme.
  public static let systemGreen: UIColor = .init(Color.green)
  /// #00C7BE, or #63E6E2 in the dark scheme.
  public static let systemMint: UIColor = .init(Color.mint)
  /// #30B0C7, or #40C8E0 in the dark scheme.
  public static let systemTeal: UIColor = .init(Color.teal)
  /// #32ADE6, or #64D2FF in the dark scheme.
  public static let systemCyan: UIColor = .init(Color.cyan)
  /// #007AFF, or #0A84FF in the dark scheme.
  public static let systemBlue: UIColor = .init(Color.blue)
  /// #5856D6, or #5E5CE6 in the dark scheme.
  public static let systemIndigo: UIColor = .init(Color.indigo)
  /// #AF52DE, or #BF5AF2 in the dark scheme.
  public static let systemPurple: UIColor = .init(Color.purple)
  /// #FF2D55, or #FF375F in the dark scheme.
  public static let systemPink: UIColor = .init(Color.pink)
  /// #A2845E, or #AC8E68 in the dark scheme.
  public static let systemBrown: UIColor = .init(Color.brown)
  /// #8E8E93 in both schemes.
  public static let systemGray: UIColor = .init(Color.gray)
  /// #AEAEB2, or #636366 in the dark scheme.
  public static let systemGray2: UIColor = .init(Color(light: 0xAEAEB2, dark: 0x636366))
  /// #C7C7CC, or #48484A in the dark scheme.
  public static let systemGray3: UIColor = .init(Color(light: 0xC7C7CC, dark: 0x48484A))
  /// #D1D1D6, or #3A3A3C in the dark scheme.
  public static let systemGray4: UIColor = .init(Color(light: 0xD1D1D6, dark: 0x3A3A3C))
  /// #E5E5EA, or #2C2C2E in the dark scheme.
  public static let systemGray5: UIColor = .init(Color(light: 0xE5E5EA, dark: 0x2C2C2E))
  /// #F2F2F7, or #1C1C1E in the dark scheme.
  public static let systemGray6: UIColor = .init(Color(light: 0xF2F2F7, dark: 0x1C1C1E))

  /// The colour of text: black, or white in the dark scheme.
  public static let label: UIColor = .init(Color.labels[0])
  /// For lesser text: #3C3C43, or #EBEBF5 in the dark scheme, at 60%.
  public static let secondaryLabel: UIColor = .init(Color.labels[1])
  /// The colour of `secondaryLabel`, at 30% in place of 60%.
  public static let tertiaryLabel: UIColor = .init(Color.labels[2])
  /// The colour of `secondaryLabel` at 18%, or 16% in the dark scheme.
  public static let quaternaryLabel: UIColor = .init(Color.labels[3])
  /// The same as `tertiaryLabel`.
  public static let placeholderText: UIColor = .init(Color.labels[2])
  /// The same as `systemBlue`.
  public static let link: UIColor = .init(Color.blue)
  /// The accent colour where it is drawn; by default, blue.
  public static let tintColor: UIColor = .init(Color.accentColor)
  /// That of a `Divider`: #3C3C43 at 29%, or #545458 at 60% in the dark scheme.
  public static let separator: UIColor = .init(Color.separator)
  /// #C6C6C8, or #38383A in the dark scheme.
  public static let opaqueSeparator: UIColor = .init(Color(light: 0xC6C6C8, dark: 0x38383A))
  /// #000000 in both schemes.
  public static let darkText: UIColor = .init(Color.black)
  /// White at 60%, in both schemes.
  public static let lightText: UIColor = .init(white: 1, alpha: 0.6)

  /// White, or black in the dark scheme.
  public static let systemBackground: UIColor = .init(Color.systemBackground)
  /// #F2F2F7, or #1C1C1E in the dark scheme.
  public static let secondarySystemBackground: UIColor = .init(Color(light: 0xF2F2F7, dark: 0x1C1C1E))
  /// White, or #2C2C2E in the dark scheme.
  public static let tertiarySystemBackground: UIColor = .init(Color(light: 0xFFFFFF, dark: 0x2C2C2E))
  /// #F2F2F7, or black in the dark scheme.
  public static let systemGroupedBackground: UIColor = .init(Color(light: 0xF2F2F7, dark: 0x000000))
  /// White, or #1C1C1E in the dark scheme.
  public static let secondarySystemGroupedBackground: UIColor = .init(Color(light: 0xFFFFFF, dark: 0x1C1C1E))
  /// #F2F2F7, or #2C2C2E in the dark scheme.
  public static let tertiarySystemGroupedBackground: UIColor = .init(Color(light: 0xF2F2F7, dark: 0x2C2C2E))
  /// Grey at 20%, or 36% in the dark scheme.
  public static let systemFill: UIColor = .init(Color(light: 0x787880, dark: 0x787880, alphas: (0.2, 0.36)))
  /// Grey at 16%, or 32% in the dark scheme.
  public static let secondarySystemFill: UIColor = .init(Color(light: 0x787880, dark: 0x787880, alphas: (0.16, 0.32)))
  /// Grey at 12%, or 24% in the dark scheme.
  public static let tertiarySystemFill: UIColor = .init(Color(light: 0x767680, dark: 0x767680, alphas: (0.12, 0.24)))
  /// Grey at 8%, or 18% in the dark scheme.
  public static let quaternarySystemFill: UIColor = .init(
    Color(light: 0x747480, dark: 0x767680, alphas: (0.08, 0.18)))
}
