import BrioPicture

/// The system colours of iOS, in their light and dark forms.
extension Color {
  /// #FF3B30, or #FF453A in the dark scheme.
  public static let red: Color = .init(light: 0xFF3B30, dark: 0xFF453A)
  /// #FF9500, or #FF9F0A in the dark scheme.
  public static let orange: Color = .init(light: 0xFF9500, dark: 0xFF9F0A)
  /// #FFCC00, or #FFD60A in the dark scheme.
  public static let yellow: Color = .init(light: 0xFFCC00, dark: 0xFFD60A)
  /// #34C759, or #30D158 in the dark scheme.
  public static let green: Color = .init(light: 0x34C759, dark: 0x30D158)
  /// #00C7BE, or #63E6E2 in the dark scheme.
  public static let mint: Color = .init(light: 0x00C7BE, dark: 0x63E6E2)
  /// #30B0C7, or #40C8E0 in the dark scheme.
  public static let teal: Color = .init(light: 0x30B0C7, dark: 0x40C8E0)
  /// #32ADE6, or #64D2FF in the dark scheme.
  public static let cyan: Color = .init(light: 0x32ADE6, dark: 0x64D2FF)
  /// #007AFF, or #0A84FF in the dark scheme.
  public static let blue: Color = .init(light: 0x007AFF, dark: 0x0A84FF)
  /// #5856D6, or #5E5CE6 in the dark scheme.
  public static let indigo: Color = .init(light: 0x5856D6, dark: 0x5E5CE6)
  /// #AF52DE, or #BF5AF2 in the dark scheme.
  public static let purple: Color = .init(light: 0xAF52DE, dark: 0xBF5AF2)
  /// #FF2D55, or #FF375F in the dark scheme.
  public static let pink: Color = .init(light: 0xFF2D55, dark: 0xFF375F)
  /// #A2845E, or #AC8E68 in the dark scheme.
  public static let brown: Color = .init(light: 0xA2845E, dark: 0xAC8E68)
  /// #8E8E93 in both schemes.
  public static let gray: Color = .init(light: 0x8E8E93, dark: 0x8E8E93)
  /// #FFFFFF in both schemes.
  public static let white: Color = .init(RGBA.white)
  /// #000000 in both schemes.
  public static let black: Color = .init(RGBA.black)
  /// Draws nothing, and lets touches through.
  public static let clear: Color = .init(RGBA.clear)
  /// The colour of text: black, or white in the dark scheme.
  public static let primary: Color = labels[0]
  /// For lesser text: #3C3C43, or #EBEBF5 in the dark scheme, at 60%.
  public static let secondary: Color = labels[1]

  /// For each level of emphasis.
  package static let labels: [Color] = [
    Color(light: 0x000000, dark: 0xFFFFFF),
    Color(light: 0x3C3C43, dark: 0xEBEBF5, alphas: (0.6, 0.6)),
    Color(light: 0x3C3C43, dark: 0xEBEBF5, alphas: (0.3, 0.3)),
    Color(light: 0x3C3C43, dark: 0xEBEBF5, alphas: (0.18, 0.16)),
  ]
  package static let separator = Color(light: 0x3C3C43, dark: 0x545458, alphas: (0.29, 0.6))
  package static let systemBackground = Color(light: 0xFFFFFF, dark: 0x000000)

  package init(light: UInt32, dark: UInt32, alphas: (light: Double, dark: Double) = (1, 1)) {
    func color(_ hex: UInt32, _ alpha: Double) -> RGBA {
      RGBA(
        red: Double(hex >> 16) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255, alpha: alpha)
    }
    self.init(light: color(light, alphas.light), dark: color(dark, alphas.dark))
  }
}

extension ShapeStyle where Self == Color {
  /// #FF3B30, or #FF453A in the dark scheme.
  public static var red: Color { Color.red }
  /// #FF9500, or #FF9F0A in the dark scheme.
  public static var orange: Color { Color.orange }
  /// #FFCC00, or #FFD60A in the dark scheme.
  public static var yellow: Color { Color.yellow }
  /// #34C759, or #30D158 in the dark scheme.
  public static var green: Color { Color.green }
  /// #00C7BE, or #63E6E2 in the dark scheme.
  public static var mint: Color { Color.mint }
  /// #30B0C7, or #40C8E0 in the dark scheme.
  public static var teal: Color { Color.teal }
  /// #32ADE6, or #64D2FF in the dark scheme.
  public static var cyan: Color { Color.cyan }
  /// #007AFF, or #0A84FF in the dark scheme.
  public static var blue: Color { Color.blue }
  /// #5856D6, or #5E5CE6 in the dark scheme.
  public static var indigo: Color { Color.indigo }
  /// #AF52DE, or #BF5AF2 in the dark scheme.
  public static var purple: Color { Color.purple }
  /// #FF2D55, or #FF375F in the dark scheme.
  public static var pink: Color { Color.pink }
  /// #A2845E, or #AC8E68 in the dark scheme.
  public static var brown: Color { Color.brown }
  /// #8E8E93 in both schemes.
  public static var gray: Color { Color.gray }
  /// #FFFFFF in both schemes.
  public static var white: Color { Color.white }
  /// #000000 in both schemes.
  public static var black: Color { Color.black }
  /// Draws nothing, and lets touches through.
  public static var clear: Color { Color.clear }
}
