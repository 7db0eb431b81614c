package gridsweep.cli.options;

import gridsweep.text.PlainText;
import gridsweep.text.Spelling;
import java.util.Iterator;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * The words that an option takes, for parsing and for shell completion. The constant IN_PLACE is
 * spelled {@code in-place}.
 */
public abstract class EnumOption<T> implements ITypeConverter<T>, Iterable<String> {
  private final List<T> choices;

  public EnumOption(List<T> choices) {
    this.choices = choices;
  }

  @Override
  public T convert(String word) {
    int index = labels().indexOf(PlainText.label(word));
    if (index < 0) {
      throw new TypeConversionException(Spelling.unknown("choice", word, labels()));
    }
    return choices.get(index);
  }

  @Override
  public Iterator<String> iterator() {
    return labels().iterator();
  }

  private List<String> labels() {
    return choices.stream().map(PlainText::label).toList();
  }
}
