package gridsweep.ssh;

import gridsweep.progress.Player;
import gridsweep.progress.Proof;
import gridsweep.progress.Store;
import java.io.IOException;
import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules of who gets in, apart from the protocol. */
final class Door {
  /** What stands for the player's name in the line that is handed out. */
  static final String PLACEHOLDER = "YOUR-NAME";

  /** ASCII alone, so that no name can pass for another on a leaderboard. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,31}");

  private static final int MOST_PLAYERS = 5000;

  /** What to ask a visitor, and how to judge the answers. */
  record Questions(String introduction, List<String> prompts, Judge judge) {}

  /** Judges one answer to each prompt, which takes a tenth of a second. */
  interface Judge {
    Admission admit(List<String> answers) throws IOException, Refusal;
  }

  /** Gives a name its new proof, once the visitor has shown their right to it. */
  private interface Grant {
    Admission with(Proof proof) throws IOException, Refusal;
  }

  /** Checks a class code or a reset code. */
  private interface CodeCheck {
    Grant grant(String code) throws IOException, Refusal;
  }

  private final Classroom classroom;
  private final Store store;
  private final AuthorizedKeys listed;
  private final PlayerKeys keys;

  Door(Classroom classroom, AuthorizedKeys listed, Consumer<String> log) throws IOException {
    this.classroom = classroom;
    this.store = classroom.store();
    this.listed = listed;
    keys = new PlayerKeys(store, log);
    keys.markDuplicates();
  }

  /**
   * Tells whether this key is on the instructor's list, or is the one that the name joined with.
   */
  boolean knows(String name, PublicKey key) throws IOException {
    return listed.nameOf(key).isPresent() || holder(name, key).isPresent();
  }

  /** Returns whether whoever takes this name next will choose its proof. */
  boolean awaitsProof(String name) throws IOException {
    return account(name).map(known -> known.proof().kind() == Proof.Kind.RESET_CODE).orElse(true);
  }

  /** Admits someone who has shown that they hold a key, if it is enough by itself. */
  Optional<Admission> admit(String name, PublicKey key) throws IOException {
    Optional<String> listedName = listed.nameOf(key);
    if (listedName.isPresent()) {
      return account(store.findOrAdd(listedName.get()).name());
    }
    return keys.isShared(PlayerKeys.proof(key)) ? Optional.empty() : holder(name, key);
  }

  private Optional<Admission> holder(String name, PublicKey key) throws IOException {
    return account(name).filter(known -> known.proof().equals(PlayerKeys.proof(key)));
  }

  private Optional<Admission> account(String name) throws IOException {
    Optional<Player> player = store.player(name);
    return player.isEmpty()
        ? Optional.empty()
        : store.proof(player.get()).map(proof -> new Admission(player.get(), proof));
  }

  /** Returns what to ask of someone whom no key admits, though they may hold one. */
  Questions questions(String name, @Nullable PublicKey heldKey) throws IOException, Refusal {
    Proof key = heldKey == null ? null : PlayerKeys.proof(heldKey);
    Admission known = account(name).orElse(null);
    if (known == null) {
      return forNewcomer(name, key);
    }
    return switch (known.proof().kind()) {
      case PASSWORD ->
          new Questions(
              "Welcome back. If you are not this " + name + ", connect with another name.",
              List.of("Password: "),
              answers -> byPassword(known, answers.get(0)));
      case RESET_CODE ->
          codeThenProof(
              "Your instructor has a reset code for " + name + ".",
              "Reset code: ",
              key,
              code -> byResetCode(known, code));
      case KEY, NONE -> {
        if (!known.proof().equals(key)) {
          throw takenByKey(name);
        }
        yield password(
            "Other players use this computer's SSH key too, so " + name + " now needs a password.",
            replacing(known, "This name has just got a password."));
      }
    };
  }

  private Questions forNewcomer(String name, @Nullable Proof key) throws IOException, Refusal {
    if (listed.reserves(name)) {
      throw takenByKey(name);
    }
    if (!NAME.matcher(name).matches() || name.equalsIgnoreCase(PLACEHOLDER)) {
      throw new Refusal(
          "Put a name of your own before the @: up to 32 letters (a to z), digits, dots and dashes.");
    }
    return codeThenProof(
        "Welcome to gridsweep. The name " + name + " will be yours.",
        "Class code: ",
        key,
        code -> byClassCode(name, code));
  }

  private static Refusal takenByKey(String name) {
    return new Refusal(
        "The name "
            + name
            + " belongs to another SSH key. Use that key, choose another name,"
            + " or ask your instructor for a reset.");
  }

  /** Asks for a code, and for a new password, which the holder of a free key may leave empty. */
  private Questions codeThenProof(
      String greeting, String codePrompt, @Nullable Proof key, CodeCheck check) throws IOException {
    boolean offersKey = key != null && keys.isFree(key);
    String advice =
        offersKey
            ? "\nChoose a password if others use this computer, or if you will use several."
                + "\nOr leave it empty, and this computer's SSH key will log you in."
            : key == null ? "" : "\nThis computer's SSH key has been used for another name.";
    List<String> prompts = offersKey ? NewPassword.OPTIONAL_PROMPTS : NewPassword.PROMPTS;
    return new Questions(
        greeting + advice,
        Stream.concat(Stream.of(codePrompt), prompts.stream()).toList(),
        answers -> {
          Grant grant = check.grant(answers.get(0));
          if (key != null && !keys.isFree(key)) {
            keys.markShared(key);
          } else if (key != null && answers.get(1).isEmpty() && answers.get(2).isEmpty()) {
            return grant.with(key);
          }
          // After a right code and a bad password, only the password is asked for again.
          return password("", proof -> check.grant(answers.get(0)).with(proof))
              .judge()
              .admit(answers.subList(1, 3));
        });
  }

  private Questions password(String introduction, Grant grant) {
    return new Questions(
        introduction,
        NewPassword.PROMPTS,
        answers -> {
          String fault = NewPassword.fault(answers.get(0), answers.get(1), classroom.code());
          if (fault != null) {
            throw new Refusal(fault, password(fault, grant));
          }
          return grant.with(new Proof(Proof.Kind.PASSWORD, Secrets.hash(answers.get(0))));
        });
  }

  private Admission byPassword(Admission known, String password) throws IOException, Refusal {
    if (!Secrets.matches(password, known.proof().text()) || !stillHolds(known)) {
      throw new Refusal("That is not the password.");
    }
    return known;
  }

  private Grant byClassCode(String name, String code) throws IOException, Refusal {
    if (!Secrets.sameCode(code, classroom.code())) {
      throw new Refusal("That is not the class code.");
    }
    if (store.players().size() >= MOST_PLAYERS) {
      throw new Refusal("This class has no room for more names.");
    }
    return proof ->
        new Admission(
            store.add(name, proof).orElseThrow(() -> new Refusal("That name has just been taken.")),
            proof);
  }

  private Grant byResetCode(Admission known, String code) throws Refusal {
    String wrong = "That is not the reset code.";
    if (!Secrets.matches(Secrets.bare(code), known.proof().text())) {
      throw new Refusal(wrong);
    }
    return replacing(known, wrong);
  }

  private Grant replacing(Admission known, String ifTooLate) {
    return proof -> {
      if (!store.replaceProof(known.player(), known.proof(), proof)) {
        throw new Refusal(ifTooLate);
      }
      return new Admission(known.player(), proof);
    };
  }

  /** Returns false once the instructor has reset or removed the player. */
  boolean stillHolds(Admission admission) throws IOException {
    return store.proof(admission.player()).equals(Optional.of(admission.proof()));
  }
}
