package gridsweep.cli.output;

import gridsweep.check.trace.TraceVerdict;
import gridsweep.check.trace.rule.Mismatch;
import gridsweep.cli.process.Environment;
import gridsweep.cli.process.ExitStatus;
import gridsweep.command.Numbers;
import gridsweep.text.PlainText;
import gridsweep.world.World;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the verdict on a trace. */
public record TraceReport(String file, TraceVerdict verdict) {
  /** Writes to standard output, and returns the exit status. */
  public int write(Environment environment, Format format) throws IOException {
    World world = verdict.names().world();
    Map<String, @Nullable Object> facts = facts(world);
    switch (format) {
      case TEXT -> {
        String gamma = Numbers.exact(world.model().gamma());
        environment.out().println(PlainText.clean(world.title() + ": " + file + ", γ " + gamma));
        verdict.sentences(true).forEach(environment.out()::println);
      }
      case JSON -> {
        facts.put("first_wrong", verdict.right() ? null : firstWrong());
        facts.put("diagnoses", verdict.causes().stream().map(TraceReport::diagnosis).toList());
        facts.put("notes", verdict.notes());
        JsonWriter.write(environment.data(), facts);
      }
      case CSV -> {
        facts.putAll(firstWrong());
        facts.put("slips", verdict.causes().stream().map(c -> PlainText.label(c.slip())).toList());
        new OutputTable(List.copyOf(facts.keySet()), List.of(new ArrayList<>(facts.values())))
            .write(environment.data(), format);
      }
    }
    format.writer(environment).flush();
    return verdict.right() ? ExitStatus.DONE : ExitStatus.NO;
  }

  private Map<String, @Nullable Object> facts(World world) {
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("world", world.name());
    facts.put("gamma", world.model().gamma());
    facts.put("verdict", verdict.right() ? "right" : "wrong");
    facts.put("correct", verdict.right());
    facts.put("method", verdict.methodName());
    facts.put("manner", verdict.manner());
    facts.put("lines", verdict.lines());
    facts.put("wrong_lines", verdict.wrongLines());
    return facts;
  }

  private Map<String, @Nullable Object> firstWrong() {
    Mismatch wrong = verdict.firstWrong();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    List.of("line", "state", "action", "given", "expected", "arithmetic")
        .forEach(name -> fields.put(name, null));
    if (wrong != null) {
      fields.put("line", wrong.line());
      fields.put("state", verdict.names().numbering().stateName(wrong.state()));
      if (wrong.action() >= 0) {
        fields.put("action", verdict.names().actionName(wrong.state(), wrong.action()));
      }
      fields.put("given", wrong.given());
      fields.put("expected", wrong.expected());
      fields.put("arithmetic", wrong.arithmetic().get());
    }
    return fields;
  }

  private static Map<String, Object> diagnosis(TraceVerdict.Cause cause) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("mistakes", List.of(PlainText.label(cause.slip())));
    fields.put("description", cause.description());
    return fields;
  }
}
