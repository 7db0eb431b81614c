package gridsweep.app.export;

import gridsweep.text.PlainText;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table as a LaTeX {@code tabular} that needs no package, and prints each cell as typed. */
final class LatexTable {
  private static final Map<String, String> TEXT =
      pairs(
          """
          \\ \\textbackslash{}  ~ \\textasciitilde{}  ^ \\textasciicircum{}  < \\textless{}
          > \\textgreater{}  | \\textbar{}  " \\texttt{"}  ' \\textquotesingle{}
          ` \\textasciigrave{}  [ {[}  * {*}  & \\&  % \\%  $ \\$  # \\#  _ \\_  { \\{  } \\}
          """);
  private static final Map<String, String> MATHS =
      pairs(
          """
          ↑ uparrow  → rightarrow  ↓ downarrow  ← leftarrow  ↗ nearrow  ↘ searrow  ↙ swarrow
          ↖ nwarrow  ≤ leq  ≥ geq  ≠ neq  ≈ approx  ∞ infty  √ surd  − mathord-  ′ prime
          α alpha  β beta  γ gamma  δ delta  ε varepsilon  ζ zeta  η eta  θ theta  ι iota  κ kappa
          λ lambda  μ mu  ν nu  ξ xi  π pi  ρ rho  σ sigma  τ tau  υ upsilon  φ varphi  χ chi
          ψ psi  ω omega  Γ Gamma  Δ Delta  Θ Theta  Λ Lambda  Ξ Xi  Π Pi  Σ Sigma  Φ Phi  Ψ Psi
          Ω Omega
          """);

  /** What pdfLaTeX can set in its default fonts. */
  private static final Pattern PRINTABLE =
      Pattern.compile("[ -~¡-ž–—‘’“”…€&&[^«»ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų]]");

  /** XeLaTeX and LuaLaTeX print any character. pdfLaTeX would stop, so it prints the number. */
  private static final String UNICODE_MACRO =
      "\\providecommand{\\unichr}[2]{\\ifdefined\\Umathchar #1\\else\\texttt{[U+#2]}\\fi}\n";

  private LatexTable() {}

  static String of(List<List<String>> table) {
    List<String> lines = new ArrayList<>();
    for (List<String> row : table) {
      lines.add(row.stream().map(LatexTable::cell).collect(Collectors.joining(" & ", "", " \\\\")));
    }
    lines.add(1, "\\hline");
    lines.add(0, "\\begin{tabular}{r|" + "r".repeat(table.get(0).size() - 1) + "}");
    String text = String.join("\n", lines) + "\n\\end{tabular}\n";
    return text.contains("\\unichr{") ? UNICODE_MACRO + text : text;
  }

  private static String cell(String text) {
    if (text.matches("-[0-9.]+")) {
      return "$" + text + "$";
    }
    return Normalizer.normalize(PlainText.clean(text), Normalizer.Form.NFC)
        .codePoints()
        .mapToObj(LatexTable::character)
        .collect(Collectors.joining())
        .replaceAll("-(?=-)", "-{}"); // Two hyphens would print as a dash.
  }

  private static String character(int codePoint) {
    String typed = Character.toString(codePoint);
    if (MATHS.containsKey(typed)) {
      return "$\\" + MATHS.get(typed) + "$";
    }
    return PRINTABLE.matcher(typed).matches()
        ? TEXT.getOrDefault(typed, typed)
        : String.format(Locale.ROOT, "\\unichr{%s}{%04X}", typed, codePoint);
  }

  private static Map<String, String> pairs(String text) {
    String[] words = text.strip().split("\\s+", -1);
    return IntStream.range(0, words.length / 2)
        .boxed()
        .collect(Collectors.toUnmodifiableMap(i -> words[2 * i], i -> words[2 * i + 1]));
  }
}
