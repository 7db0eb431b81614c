package gridsweep.app;

import gridsweep.command.Arguments;
import gridsweep.command.Command;
import gridsweep.command.CommandException;
import gridsweep.command.CommandTable;
import gridsweep.command.Confirmation;
import gridsweep.command.Help;
import gridsweep.command.Topic;
import gridsweep.io.BadInputException;
import gridsweep.view.theme.Look;
import gridsweep.view.theme.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The open screens of one user, the status line, and the commands of all screens. */
public final class Navigator {
  private static final int LONGEST_STATUS = 230;
  private static final String QUIT_ANYWAY = "quit force";

  /** What the status line, above the footer, shows. */
  record StatusLine(String text, Role role) {}

  private final UserTerminal terminal;
  private final Function<Navigator, Screen> makeLab;
  private final Deque<Screen> screens = new ArrayDeque<>();
  private CommandTable globalCommands;
  private @Nullable Screen lab;
  private @Nullable Confirmation question;
  private StatusLine status = new StatusLine("", Role.PLAIN);
  private Supplier<Optional<String>> beforeQuitting = Optional::empty;
  private boolean finished;
  private boolean hungUp;
  private String executing = "";
  private String progress = "";
  private boolean confirmed;

  public Navigator(UserTerminal terminal, Function<Navigator, Screen> makeLab) {
    this.terminal = terminal;
    this.makeLab = makeLab;
    globalCommands =
        new CommandTable(
            Command.of("back", "Back to the screen before", arguments -> closeTop())
                .listed(Topic.ALWAYS, "back")
                .when(() -> screens.size() > 1)
                .key("Esc", "back"),
            Command.of("prompt", "Type a command; Tab completes", arguments -> prompt(""))
                .listed(Topic.ALWAYS, "type a command")
                .key(":", "command"),
            Command.of("help [COMMAND]", "These keys and commands", this::help)
                .listed(Topic.ALWAYS, "help")
                .completing(() -> commands().available().stream().map(Command::name).toList())
                .key("?", "help"),
            Command.of("lab", "The free lab", arguments -> showLab()),
            Command.of("quit [force]", "Leave gridsweep", this::quit)
                .listed(Topic.ALWAYS, "quit")
                .key("q", "quit"));
  }

  /** Adds commands that work on every screen. */
  public void addGlobalCommands(List<Command> rows) {
    globalCommands = globalCommands.over(new CommandTable(rows));
  }

  public Look look() {
    return terminal.look();
  }

  /** Sets a last task, which returns what quitting would still lose. */
  public void beforeQuitting(Supplier<Optional<String>> task) {
    beforeQuitting = task;
  }

  public Screen top() {
    return screens.getFirst();
  }

  public void open(Screen screen) {
    screens.push(screen);
    say("");
  }

  /** Closes the top screen, and returns an empty reply. */
  public String back() {
    Screen left = screens.pop();
    // The free lab keeps its state while another screen is open.
    if (!left.equals(lab)) {
      left.discardDraft();
      left.close();
    }
    say("");
    return "";
  }

  private String closeTop() {
    askBeforeClosing(Stream.of(top()));
    return back();
  }

  private void askBeforeClosing(Stream<Screen> closing) {
    Optional<String> loss = unsavedWork(closing.filter(screen -> !screen.equals(lab)));
    if (!confirmed && loss.isPresent()) {
      throw new Confirmation(loss.get() + " Leave anyway?", executing);
    }
  }

  private static Optional<String> unsavedWork(Stream<Screen> screens) {
    return screens.flatMap(screen -> screen.unsavedWork().stream()).findFirst();
  }

  /** Closes every screen, and shows this one in their place. */
  public void showOnly(Screen screen) {
    askBeforeClosing(screens.stream());
    while (!screens.isEmpty()) {
      back();
    }
    open(screen);
  }

  /** Brings the free lab to the top, and returns an empty reply. */
  public String showLab() {
    if (!screens.contains(lab())) {
      open(lab());
    }
    askBeforeClosing(screens.stream().takeWhile(screen -> !screen.equals(lab)));
    while (!top().equals(lab())) {
      back();
    }
    return "";
  }

  private Screen lab() {
    if (lab == null) {
      lab = makeLab.apply(this);
    }
    return lab;
  }

  public void say(String text) {
    say(text, Role.PLAIN);
  }

  public void say(String text, Role role) {
    status = new StatusLine(text, role);
  }

  /** Covers the status line while a command waits; "" uncovers it. */
  void showProgress(String text) {
    progress = text;
  }

  StatusLine status() {
    if (!progress.isEmpty()) {
      return new StatusLine(progress, Role.ACCENT);
    }
    if (question != null) {
      return new StatusLine(question.question(), Role.WARNING);
    }
    return status.text().isEmpty()
        ? new StatusLine(top().persistentWarning(), Role.WARNING)
        : status;
  }

  /** Returns the commands that work now. */
  public CommandTable commands() {
    Confirmation asked = question;
    if (asked == null) {
      return top().commands().over(globalCommands);
    }
    return new CommandTable(
        Command.of("yes", "Go ahead", arguments -> answer(asked.line())).key("y", "yes"),
        Command.of("no", "Do not", arguments -> answer("")).key("n", "no").key("Esc", ""));
  }

  boolean asking() {
    return question != null;
  }

  private String answer(String line) {
    question = null;
    say("");
    confirmed = true;
    try {
      return execute(line);
    } finally {
      confirmed = false;
    }
  }

  /** Runs a line on the top screen, or in the free lab if only that knows the command. */
  public String execute(String line) {
    executing = line;
    if (!asking() && !line.isBlank() && !commands().knows(line) && lab().commands().knows(line)) {
      showLab();
    }
    return commands().execute(line);
  }

  /** Runs a line, and shows its reply or why it was refused. */
  public void perform(String line) {
    perform(CommandTable.nameIn(line), () -> execute(line));
  }

  /** Returns the name of the command that is being run, or "" during a screen's own work. */
  String executing() {
    return CommandTable.nameIn(executing);
  }

  /** Runs a line that only looks around, in the middle of another command. */
  void performMeanwhile(String line) {
    try {
      top().commands().execute(line);
    } catch (CommandException | BadInputException e) {
      say(String.valueOf(e.getMessage()), Role.BAD);
    }
  }

  private void perform(String name, Supplier<String> action) {
    try {
      String reply = action.get();
      if (needsPage(reply)) {
        open(TextScreen.of(this, name, reply));
      } else if (!reply.isEmpty()) {
        say(reply);
      }
    } catch (Confirmation e) {
      question = e;
    } catch (CommandException | BadInputException e) {
      String refusal = String.valueOf(e.getMessage());
      if (refusal.contains("\n")) {
        open(TextScreen.of(this, name, refusal));
      } else {
        say(refusal, Role.BAD);
      }
    } catch (OutOfMemoryError e) {
      say("There is not enough memory for that. JAVA_OPTS=-Xmx8g gives Java more.", Role.BAD);
    }
    all().map(Screen::autosave).filter(w -> !w.isEmpty()).forEach(w -> say(w, Role.WARNING));
  }

  /** Tells whether a reply is too long for the status line. */
  public static boolean needsPage(String reply) {
    return reply.contains("\n") || reply.length() > LONGEST_STATUS;
  }

  void work() {
    executing = "";
    perform("news", top()::work);
  }

  /** Opens the {@code :} line with this text on it, and runs what the user enters. */
  public String prompt(String initial) {
    readCommand(initial).ifPresent(this::perform);
    return "";
  }

  Optional<String> readCommand(String initial) {
    return terminal.readLine(":", initial, this::complete);
  }

  /** Asks for a line of text under this label; empty if the user cancels. */
  public Optional<String> ask(String label, String initial) {
    return terminal.readLine(label, initial, typed -> List.of());
  }

  private List<String> complete(String typed) {
    List<String> here = commands().complete(typed);
    return here.isEmpty() ? lab().commands().complete(typed) : here;
  }

  private String help(Arguments arguments) {
    if (arguments.hasNext()) {
      return Help.topic(commands(), arguments);
    }
    open(TextScreen.help(this, commands()));
    return "";
  }

  private String quit(Arguments arguments) {
    boolean forced = arguments.flag("force");
    Optional<String> unsaved = unsavedWork(all());
    if (!forced && unsaved.isPresent()) {
      throw new Confirmation(unsaved.get() + " Quit anyway?", QUIT_ANYWAY);
    }
    Optional<String> loss = forced ? Optional.empty() : beforeQuitting.get();
    if (loss.isPresent()) {
      throw new Confirmation(loss.get() + " Quit anyway?", QUIT_ANYWAY);
    }
    finished = true;
    return "";
  }

  /** Handles Ctrl-C: quits as q does, and a second time without asking. */
  void interrupt() {
    finished = question != null && question.line().equals(QUIT_ANYWAY);
    question = null;
    if (!finished) {
      perform("quit", () -> globalCommands.execute("quit"));
    }
  }

  /** Ends the run without the user's consent, so drafts are kept. */
  void finish() {
    hungUp |= !finished;
    finished = true;
  }

  public boolean finished() {
    return finished;
  }

  public void close() {
    if (finished && !hungUp) {
      all().forEach(Screen::discardDraft);
    }
    all().forEach(Screen::close);
  }

  private Stream<Screen> all() {
    return Stream.concat(screens.stream(), Stream.ofNullable(lab)).distinct();
  }

  /** Estimates the memory that the open screens hold. */
  public long bytes() {
    return all().mapToLong(Screen::bytes).sum();
  }
}
