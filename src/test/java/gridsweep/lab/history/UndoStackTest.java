package gridsweep.lab.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class UndoStackTest {
  @Test
  void aNewPointDropsThoseThatWereUndone() {
    UndoStack<String> stack = new UndoStack<>();
    stack.push(0, "a");
    stack.push(5, "b");
    stack.push(9, "c");
    assertThat(stack.before(9)).hasValue("b");
    assertThat(stack.after(5)).hasValue("c");
    stack.push(5, "d");
    assertThat(stack.after(5)).isEmpty();
    assertThat(stack.pop()).hasValue("d");
    assertThat(stack.pop()).hasValue("a");
    assertThat(stack.pop()).isEmpty();
  }

  @Test
  void pastItsBudgetItForgetsTheOldestButNeverTheLast() {
    UndoStack<String> stack = new UndoStack<>(String::length, 4);
    List.of("aa", "bb", "cc").forEach(stack::push);
    assertThat(stack.after(-1)).hasValue("bb");
    stack.push("too large");
    assertThat(stack.pop()).hasValue("too large");
    assertThat(stack.pop()).isEmpty();
    assertThat(stack.bytes()).isZero();
  }
}
