package gridsweep.cli.commands;

import gridsweep.check.Check;
import gridsweep.check.grade.CheckResult;
import gridsweep.check.trace.TraceCheck;
import gridsweep.cli.options.EnumOption;
import gridsweep.cli.options.TraceOptions;
import gridsweep.cli.output.CheckReport;
import gridsweep.cli.output.ClassTable;
import gridsweep.cli.output.Format;
import gridsweep.cli.output.Result;
import gridsweep.cli.output.TraceReport;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.Stopwatch;
import gridsweep.command.Numbers;
import gridsweep.io.BadInputException;
import gridsweep.io.FileDocuments;
import gridsweep.io.Limits;
import gridsweep.io.TextFiles;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import gridsweep.world.answer.Content;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Check your own values, policy or trace, and name the likely mistake.",
    footer = {
      "  gridsweep check frozen-lake values.txt",
      "  gridsweep check small-gridworld values.csv --policy random",
      "  gridsweep check frozen-lake trace.jsonl --method q-learning",
      "  gridsweep check frozen-lake handed-in/*.txt --format csv",
      "  gridsweep check cliff-walking policy.json --actions up,right,down,left"
    })
final class CheckCommand extends ResultCommand {
  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "Values or actions, flat or as a grid: CSV, JSON, or what Python or NumPy printed; or a .jsonl trace. Several files get a row each.")
  private List<Path> files;

  @Option(
      names = "--policy",
      paramLabel = "POLICY",
      order = 1,
      description = "Whose values they should be: " + POLICY + " Default: optimal.")
  private String policyName = "optimal";

  @Option(
      names = "--as",
      paramLabel = "KIND",
      order = 2,
      converter = Contents.class,
      completionCandidates = Contents.class,
      description = "Read the file as values or as a policy. Default: tell from the file.")
  private @Nullable Content content;

  @Option(
      names = "--actions",
      paramLabel = "NAME",
      order = 3,
      split = ",",
      description =
          "The actions that 0, 1, 2 ... stand for. Default: the usual order that fits best.")
  private @Nullable List<String> numbering;

  @Option(
      names = "--tolerance",
      paramLabel = "E",
      order = 4,
      description = "An error to allow besides rounding. Default: 1e-6, or less for tiny values.")
  private @Nullable Double tolerance;

  @Option(
      names = "--part",
      paramLabel = "N",
      order = 5,
      description = "Check only this table of the file, counted from 1.")
  private @Nullable Integer part;

  @Mixin private TraceOptions traceOptions;

  CheckCommand(Environment environment) {
    super(environment);
  }

  @Override
  Result run(World world) {
    return grade(check(world), files.get(0));
  }

  @Override
  int print(World world, Format format) throws IOException {
    if (files.size() == 1 && isTrace(files.get(0))) {
      return trace(check(world), files.get(0)).write(environment, format);
    }
    if (files.size() == 1) {
      return super.print(world, format);
    }
    Check check = check(world);
    ClassTable table = new ClassTable();
    for (Path file : files) {
      try {
        if (isTrace(file)) {
          table.add(file, trace(check, file).verdict());
        } else {
          table.add(file, grade(check, file));
        }
      } catch (BadInputException unreadable) {
        table.add(file, unreadable);
      }
    }
    table.write(environment, format);
    return table.status();
  }

  private Check check(World world) {
    if (tolerance != null && tolerance < 0) {
      throw new BadInputException(
          "--tolerance must be at least 0, not " + Numbers.brief(tolerance));
    }
    return new Check(
        world,
        policyName.equals("optimal") ? null : policy(world, policyName),
        content,
        numbering == null ? List.of() : numbering,
        tolerance == null ? 0 : Math.max(tolerance, Double.MIN_VALUE));
  }

  private boolean isTrace(Path file) {
    return traceOptions.given() || TraceCheck.isTraceName(file.toString());
  }

  private TraceReport trace(Check check, Path file) {
    TraceCheck traces = traceOptions.check(check.world(), check.policy(), check.numbering());
    return new TraceReport(
        file.toString(), traces.of(new FileDocuments(environment.directory()), file.toString()));
  }

  private Result grade(Check check, Path file) {
    String name = file.toString();
    if (name.matches(".*\\.(np[yz]|pkl|pt)")) {
      throw new BadInputException(
          name + ": only text can be checked; save the array with np.savetxt");
    }
    Stopwatch progress = Stopwatch.ticking(environment, "checking " + PlainText.clean(name));
    try (progress) {
      String text =
          TextFiles.read(new FileDocuments(environment.directory()), name, Limits.DEFAULT);
      CheckResult result = part == null ? check.of(text, name) : check.of(text, name, part);
      String subject = name + " against " + describe(check.world(), policyName);
      return CheckReport.result(check.world(), subject, result, check.passes(result))
          .fact("policy", policyName);
    }
  }

  static final class Contents extends EnumOption<Content> {
    Contents() {
      super(List.of(Content.values()));
    }
  }
}
