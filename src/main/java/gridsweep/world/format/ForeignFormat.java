package gridsweep.world.format;

import gridsweep.io.BadInputException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What a file that could not be read looks like, and what to write instead. The first fit counts.
 */
@SuppressWarnings("ImmutableEnumChecker") // The predicates keep no state.
enum ForeignFormat {
  PROGRAM(
      "(?m)^\\h*(?:def|class|for|function|while)\\b.*[:)]\\h*$|\\b(?:np|numpy)\\.(?:zeros|ones|eye|full)\\(",
      "a program. Run it, and let it save its arrays",
      "with open(\"model.json\", \"w\") as f:\n  json.dump({\"P\": P.tolist(), \"R\": R.tolist(), \"gamma\": 0.9}, f)"),
  CASSANDRA(
      "(?m)^values\\h*:\\h*(?:reward|cost)|^T\\h*:\\h*\\S+\\h*:",
      "Cassandra's MDP format. Write each T line, with its reward, as a row of a .csv",
      Examples.TABLE),
  MODELLING_LANGUAGE(
      "(?m)^\\h*(?:endmodule|\\(define\\b|(?:cpfs|pvariables)\\h*\\{)",
      "PRISM, PPDDL or RDDL. List the states in a .toml",
      Examples.MODEL),
  KEYWORD_LINES(
      "(?im)^\\h*(?:transition|trans|tran|t|edge)(?:\\h+[-\\w.]+){2,4}\\h+-?[\\d.]+\\h*$",
      "a course's own format, with a line for each transition. Put those lines in a .csv, under a header that names the columns in your order",
      Examples.TABLE),
  RECORDS(
      "(?i)\\[\\s*\\{\\s*[\"'](?:s|state|from|source)[\"']\\s*:",
      "a list of records. Save them as the rows of a .csv",
      Examples.TABLE),
  NESTED_NAMES(
      "(?m):\\s*\\{[^{}\\[]*:\\s*\\{[^{}\\[]*:\\s*[\\d.]|^(?:states|transitions):",
      "states and actions in nested dictionaries. Write them as a .toml",
      Examples.MODEL),
  SPACED_TABLE(
      "(?im)^\\w+ +(?:\\S+ +){1,3}(?:prob\\w* +reward|reward +prob\\w*)",
      "a table with spaces between its columns. Put commas there, in a .csv",
      Examples.TABLE),
  MATRIX(
      text -> LooseRows.of(text).isStochasticMatrix(),
      "a matrix of probabilities. Put one for each action in a .json, with the rewards",
      Examples.ARRAYS),
  NO_HEADER(
      text -> LooseRows.of(text).isTransitions(),
      "a table of transitions with no header. Begin a .csv with a line that names the columns in your order; a row needs its reward",
      Examples.TABLE),
  NUMBER_GRID(
      text -> LooseRows.of(text).isNumberGrid(),
      "a grid of numbers, which may be rewards, exits or walls. Draw it as a level in a .toml",
      Examples.LEVEL);

  private static final class Examples {
    static final String TABLE =
        "state,action,next,probability,reward,gamma\n0,0,0,0.7,1,0.9\n0,0,1,0.3,1";
    static final String ARRAYS =
        "{\"P\": [[[0.7, 0.3], [0, 1]], [[0, 1], [1, 0]]], \"R\": [[1, 0], [-1, 2]]}";
    static final String MODEL =
        "gamma = 0.9\n[states.high]\nsearch = [[0.7, \"high\", 3], [0.3, \"flat\", 0]]  # probability, next, reward\n[states.flat]";
    static final String LEVEL =
        "step_reward = -0.1\nmap = [\"..+\", \"S#-\"]\n[tiles]\n\"+\" = { exit = 5 }\n\"-\" = { exit = -5 }";
  }

  private final Predicate<String> sign;
  private final String advice;
  private final String example;

  ForeignFormat(String sign, String advice, String example) {
    this(Pattern.compile(sign).asPredicate(), advice, example);
  }

  ForeignFormat(Predicate<String> sign, String advice, String example) {
    this.sign = sign;
    this.advice = advice;
    this.example = example;
  }

  static BadInputException binary(String file) {
    return new BadInputException(
        file + " is not a text file. Save a table as .csv, or arrays as .json:",
        (Examples.TABLE + "\n" + Examples.ARRAYS).lines().toList());
  }

  /** Says what a file looks like, going by its beginning; or else adds an example to the fault. */
  static BadInputException explain(
      String file, String beginning, BadInputException fault, FileKind tried) {
    for (ForeignFormat format : values()) {
      if (format.sign.test(beginning)) {
        return new BadInputException(
            file + " looks like " + format.advice + ":", format.example.lines().toList());
      }
    }
    String problem = String.valueOf(fault.getMessage());
    List<String> example =
        switch (tried) {
          case MAP -> List.of("For other tiles, write a level in a .toml:", Examples.LEVEL);
          case CSV -> List.of("A table begins like this:", Examples.TABLE);
          case JSON, PYTHON ->
              List.of(
                  "Write Gymnasium's P, or the toolboxes' arrays:",
                  "{\"0\": {\"go\": [[1.0, 0, 5, true]]}}",
                  Examples.ARRAYS);
          case TOML -> List.of("A .toml has a map, or states like these:", Examples.MODEL);
        };
    return new BadInputException(problem, example.stream().flatMap(String::lines).toList());
  }
}
