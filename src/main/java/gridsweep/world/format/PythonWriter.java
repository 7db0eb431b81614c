package gridsweep.world.format;

import static java.util.stream.Collectors.joining;

import gridsweep.solver.Model;
import gridsweep.world.World;
import java.io.IOException;
import java.io.Writer;
import java.util.Locale;
import java.util.StringJoiner;

/** Writes a world as a Python module, with Gymnasium's table and environment. */
public final class PythonWriter {
  private static final String HEAD =
      """
      ""\"A world from gridsweep. It needs only Python.

      P[s][a]          a list of (probability, next state, reward, done)
      states, actions  the name of each number
      available[s]     the actions of s; any other acts as one of them, picked at random
      Env()            reset() and step(), as in Gymnasium
      log(...)         writes a line of trace.jsonl, for `gridsweep check`
      ""\"

      import json
      import random

      """;

  private static final String CODE =
      """

      nS, nA = len(states), len(actions)
      available = [sorted(P[s]) or list(range(nA)) for s in range(nS)]
      for _s, _own in list(P.items()):
          _other = [(1.0, _s, 0.0, True)]
          if 0 < len(_own) < nA:
              _other = [(p / len(_own), *rest) for a in _own for p, *rest in _own[a]]
          P[_s] = {a: _own.get(a, _other) for a in range(nA)}

      try:
          from gymnasium import Env as _Env
          from gymnasium.spaces import Discrete
      except ImportError:

          class Discrete:
              def __init__(self, n):
                  self.n, self._random = n, random

              def seed(self, seed=None):
                  self._random = random.Random(seed)

              def sample(self):
                  return self._random.randrange(self.n)

              def contains(self, x):
                  return x in range(self.n)

          class _Env:
              np_random = random
              unwrapped = property(lambda self: self)

              def reset(self, *, seed=None):
                  if seed is not None:
                      self.np_random = random.Random(seed)

              def close(self):
                  pass


      class Env(_Env):
          ""\"An episode is truncated after max_steps moves, unless that is None.""\"

          metadata = {"render_modes": []}

          def __init__(self, max_steps=max_steps):
              self.P, self.nS, self.nA, self.max_steps = P, nS, nA, max_steps
              self.observation_space, self.action_space = Discrete(nS), Discrete(nA)

          def reset(self, *, seed=None, options=None):
              super().reset(seed=seed)
              self.s, self.steps = self._draw(starts)[1], 0
              return self.s, {}

          def step(self, action):
              p, self.s, reward, done = self._draw(P[self.s][int(action)])
              self.steps += 1
              return self.s, reward, done, not done and self.steps == self.max_steps, {"prob": p}

          def _draw(self, outcomes):
              left = self.np_random.random()
              for outcome in outcomes:
                  left -= outcome[0]
                  if left < 0:
                      break
              return outcome


      _trace = None


      def log(**fields):
          ""\"Appends a line to trace.jsonl. Each run of your program begins the file anew.""\"
          global _trace
          _trace = _trace or open("trace.jsonl", "w", buffering=1)
          for key in ("values", "q", "policy"):
              if isinstance(fields.get(key), dict):
                  fields[key] = _named(fields[key], states)
          _trace.write(_encode(fields) + "\\n")


      def _named(table, names):
          named = {}
          for key, entry in table.items():
              if isinstance(key, tuple):
                  named.setdefault(_name(key[0], states), {})[_name(key[1], actions)] = entry
              else:
                  named[_name(key, names)] = _named(entry, actions) if isinstance(entry, dict) else entry
          return named


      def _name(key, names):
          return key if isinstance(key, str) else names[key]


      _encode = json.JSONEncoder(default=lambda x: x.tolist() if hasattr(x, "tolist") else list(x)).encode
      """;

  /** The time limit of a world in which no episode ends by itself. */
  private static final int CONTINUING_STEPS = 100;

  private PythonWriter() {}

  public static void write(World world, Writer out) throws IOException {
    Model model = world.model();
    GymNumbering numbering = new GymNumbering(model);
    out.write(HEAD);
    out.write("title = " + quote(world.title()) + "\n");
    out.write("gamma = " + model.gamma() + "\n");
    out.write("max_steps = " + (model.canEnd() ? "None" : CONTINUING_STEPS) + "\n");
    out.write(
        numbering.actions().stream()
            .map(PythonWriter::quote)
            .collect(joining(", ", "actions = [", "]\n")));
    out.write("states = [");
    for (int s = 0; s < numbering.states(); s++) {
      out.write((s == 0 ? "" : ", ") + quote(numbering.stateName(s)));
    }
    out.write("]\nstarts = [");
    for (int i = 0; i < model.starts(); i++) {
      out.write((i == 0 ? "(" : ", (") + model.startProbability(i) + ", " + model.start(i) + ")");
    }
    out.write("]\nP = {\n");
    for (int s = 0; s < numbering.states(); s++) {
      StringJoiner row = new StringJoiner(", ", "    " + s + ": {", "},\n");
      for (int number : numbering.available(s)) {
        row.add(number + ": " + outcomes(numbering, s, numbering.action(s, number)));
      }
      out.write(row.toString());
    }
    out.write("}\n" + CODE);
  }

  private static String outcomes(GymNumbering numbering, int s, int a) {
    Model model = numbering.model();
    StringJoiner list = new StringJoiner("), (", "[(", ")]");
    for (int o = 0; o < model.outcomes(s, a); o++) {
      int next = model.next(s, a, o);
      list.add(
          model.probability(s, a, o)
              + ", "
              + numbering.state(next)
              + ", "
              + model.reward(s, a, o)
              + (model.ends(next) ? ", True" : ", False"));
    }
    return list.toString();
  }

  /** Returns a string literal in ASCII, which no shell's encoding can spoil. */
  private static String quote(String text) {
    return text.codePoints()
        .mapToObj(
            c ->
                c < ' ' || c > '~' || c == '"' || c == '\\'
                    ? String.format(Locale.ROOT, "\\U%08x", c)
                    : Character.toString(c))
        .collect(joining("", "\"", "\""));
  }
}
