package gridsweep.ssh;

import gridsweep.progress.Player;
import gridsweep.progress.Proof;
import gridsweep.progress.Store;
import java.io.IOException;
import java.security.PublicKey;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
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

  private final Classroom classroom;
  private final Store store;
  private final AuthorizedKeys listed;

  Door(Classroom classroom, AuthorizedKeys listed) {
    this.classroom = classroom;
    this.store = classroom.store();
    this.listed = listed;
  }

  /** Returns whether this key would be enough by itself. */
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
    return listedName.isPresent()
        ? account(store.findOrAdd(listedName.get()).name())
        : holder(name, key);
  }

  private Optional<Admission> holder(String name, PublicKey key) throws IOException {
    return account(name).filter(known -> known.proof().equals(proofBy(key)));
  }

  private Optional<Admission> account(String name) throws IOException {
    Optional<Player> player = store.player(name);
    return player.isEmpty()
        ? Optional.empty()
        : store.proof(player.get()).map(proof -> new Admission(player.get(), proof));
  }

  /** Returns what to ask of someone whom no key admits, though they may hold a new one. */
  Questions questions(String name, @Nullable PublicKey heldKey) throws IOException, Refusal {
    Admission known = account(name).orElse(null);
    if (known == null) {
      return forNewcomer(name, heldKey);
    }
    return switch (known.proof().kind()) {
      case PASSWORD ->
          new Questions(
              "Welcome back. If you are not this " + name + ", connect with another name.",
              List.of("Password: "),
              answers -> byPassword(known, answers.get(0)));
      case RESET_CODE ->
          new Questions(
              "Your instructor has a reset code for " + name + ".",
              prompts("Reset code: ", heldKey),
              answers -> byResetCode(known, answers, heldKey));
      case KEY, NONE -> throw takenByKey(name);
    };
  }

  private Questions forNewcomer(String name, @Nullable PublicKey heldKey) throws Refusal {
    if (listed.reserves(name)) {
      throw takenByKey(name);
    }
    if (!NAME.matcher(name).matches() || name.equalsIgnoreCase(PLACEHOLDER)) {
      throw new Refusal(
          "Put a name of your own before the @: up to 32 letters (a to z), digits, dots and dashes.");
    }
    String proof = heldKey == null ? "a password that you choose now" : "your SSH key";
    return new Questions(
        "Welcome to gridsweep. The name " + name + " will be yours, proved by " + proof + ".",
        prompts("Class code: ", heldKey),
        answers -> byClassCode(name, answers, heldKey));
  }

  private static Refusal takenByKey(String name) {
    return new Refusal(
        "The name "
            + name
            + " belongs to another SSH key. Use that key, choose another name,"
            + " or ask your instructor for a reset.");
  }

  private static List<String> prompts(String code, @Nullable PublicKey heldKey) {
    return Stream.concat(
            Stream.of(code), heldKey == null ? NewPassword.PROMPTS.stream() : Stream.empty())
        .toList();
  }

  private Admission byPassword(Admission known, String password) throws IOException, Refusal {
    if (!Secrets.matches(password, known.proof().text()) || !stillHolds(known)) {
      throw new Refusal("That is not the password.");
    }
    return known;
  }

  private Admission byClassCode(String name, List<String> answers, @Nullable PublicKey heldKey)
      throws IOException, Refusal {
    if (!Secrets.sameCode(answers.get(0), classroom.code())) {
      throw new Refusal("That is not the class code.");
    }
    if (store.players().size() >= MOST_PLAYERS) {
      throw new Refusal("This class has no room for more names.");
    }
    Proof proof = newProof(answers, heldKey, again -> byClassCode(name, again, null));
    Player player =
        store.add(name, proof).orElseThrow(() -> new Refusal("That name has just been taken."));
    return new Admission(player, proof);
  }

  private Admission byResetCode(Admission known, List<String> answers, @Nullable PublicKey heldKey)
      throws IOException, Refusal {
    if (Secrets.matches(Secrets.bare(answers.get(0)), known.proof().text())) {
      Proof proof = newProof(answers, heldKey, again -> byResetCode(known, again, null));
      if (store.replaceProof(known.player(), known.proof(), proof)) {
        return new Admission(known.player(), proof);
      }
    }
    throw new Refusal("That is not the reset code.");
  }

  /** After a right code and a bad password, only the password is asked for again. */
  private Proof newProof(List<String> answers, @Nullable PublicKey heldKey, Judge again)
      throws IOException, Refusal {
    if (heldKey != null) {
      return proofBy(heldKey);
    }
    String fault = NewPassword.fault(answers.get(1), answers.get(2), classroom.code());
    if (fault != null) {
      Judge withTheCode = more -> again.admit(List.of(answers.get(0), more.get(0), more.get(1)));
      throw new Refusal(fault, new Questions(fault, NewPassword.PROMPTS, withTheCode));
    }
    return new Proof(Proof.Kind.PASSWORD, Secrets.hash(answers.get(1)));
  }

  private static Proof proofBy(PublicKey key) {
    return new Proof(Proof.Kind.KEY, PublicKeyEntry.toString(key));
  }

  /** Returns false once the instructor has reset or removed the player. */
  boolean stillHolds(Admission admission) throws IOException {
    return store.proof(admission.player()).equals(Optional.of(admission.proof()));
  }
}
