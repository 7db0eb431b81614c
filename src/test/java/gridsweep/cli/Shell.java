package gridsweep.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import gridsweep.cli.process.Environment;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;

/** Runs the program in a folder, with no terminal, and keeps what it prints. */
record Shell(Path directory, boolean ascii) {
  static final Path REFERENCE = Path.of("src/test/resources/reference");
  static final ObjectMapper JSON = new ObjectMapper();

  Shell(Path directory) {
    this(directory, false);
  }

  record Output(int status, String out, String err) {
    JsonNode json() {
      try {
        return JSON.readTree(out);
      } catch (JsonProcessingException e) {
        throw new AssertionError(out + err, e);
      }
    }

    JsonNode state(String name) {
      for (JsonNode state : json().path("states")) {
        if (state.path("state").asText().equals(name)) {
          return state;
        }
      }
      throw new AssertionError("no state " + name + " in " + out + err);
    }
  }

  Output run(String command) {
    return run(command, "");
  }

  Output run(String command, String input) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Environment environment =
        new Environment(
            new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            Map.of(
                "GRIDSWEEP_HOME",
                directory.resolve("home").toString(),
                "GRIDSWEEP_ASCII",
                ascii ? "1" : ""),
            directory,
            false);
    int status = Main.run(environment, command.isEmpty() ? new String[0] : command.split(" +"));
    return new Output(status, lines(out), lines(err));
  }

  private static String lines(StringWriter text) {
    return text.toString().replace(System.lineSeparator(), "\n");
  }
}
