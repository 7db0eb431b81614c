package gridsweep.formula;

import gridsweep.command.Numbers;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** The functions for numbers and lists, which need no lab. */
public final class MathFunctions {
  private static final int LONGEST_RANGE = 10_000;

  private MathFunctions() {}

  public static FunctionTable functions() {
    return new FunctionTable()
        .add("abs(x)", call -> Math.abs(call.number(0)))
        .add("log(x)", call -> Math.log(call.number(0)))
        .add("exp(x)", call -> Math.exp(call.number(0)))
        .add("sqrt(x)", call -> Math.sqrt(call.number(0)))
        .add("ceil(x)", call -> Math.ceil(call.number(0) - 1e-9))
        .add("round(x, decimals)", MathFunctions::round)
        .add("percent(x)", call -> Numbers.fixed(100 * call.number(0), 1).replace(".0", "") + "%")
        .add("if(test, then, else)", call -> call.value(Values.holds(call.value(0)) ? 1 : 2))
        .add("range(from, to)", MathFunctions::range)
        .add("count(list)", call -> call.list(0).size())
        .add("sum(list)", call -> numbers(call.list(0)).getSum())
        .add("mean(list)", call -> numbers(call.items(0)).getAverage())
        .add("min(list)", call -> numbers(call.items(0)).getMin())
        .add("max(list)", call -> numbers(call.items(0)).getMax())
        .add("first(list)", call -> call.items(0).get(0))
        .add("item(list, n)", MathFunctions::item);
  }

  private static DoubleSummaryStatistics numbers(List<?> items) {
    return items.stream().mapToDouble(Values::number).summaryStatistics();
  }

  private static Object round(Call call) {
    double scale = Math.pow(10, call.number(1));
    return Math.floor(call.number(0) * scale + 0.5) / scale;
  }

  private static Object range(Call call) {
    double from = call.number(0);
    double size = call.number(1) - from + 1;
    if (size > LONGEST_RANGE) {
      throw new FormulaException("a range can have at most 10,000 numbers");
    }
    call.scope().spend(Math.max(0, (int) size));
    return IntStream.range(0, (int) size).mapToObj(step -> from + step).toList();
  }

  private static Object item(Call call) {
    List<?> items = call.items(0);
    int place = (int) call.number(1);
    if (place < 1 || place > items.size()) {
      throw new FormulaException("there is no item " + place + " in a list of " + items.size());
    }
    return items.get(place - 1);
  }
}
