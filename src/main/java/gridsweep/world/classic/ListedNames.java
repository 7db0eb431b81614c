package gridsweep.world.classic;

import gridsweep.solver.StateNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names of states, in a list. */
public final class ListedNames implements StateNames {
  private final List<String> names;
  private final Map<String, Integer> states = new HashMap<>();

  public ListedNames(List<String> names) {
    this.names = names;
    names.forEach(name -> states.put(name, states.size()));
  }

  @Override
  public String name(int state) {
    return names.get(state);
  }

  @Override
  public int state(String name) {
    return states.getOrDefault(name, -1);
  }
}
