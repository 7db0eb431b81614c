package gridsweep.ssh.auth;

import gridsweep.progress.Credential;
import gridsweep.progress.Player;
import gridsweep.progress.RosterEntry;
import gridsweep.progress.Store;
import gridsweep.ssh.classroom.Classroom;
import gridsweep.ssh.classroom.Secrets;
import java.io.IOException;
import java.security.PublicKey;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What to ask of someone whom no key logs in: a password, the class code or a reset code. */
public final class LoginForms {
  /** What stands for the player's name in the line that is handed out. */
  public static final String PLACEHOLDER = "YOUR-NAME";

  /** ASCII alone, so that no name can pass for another on a leaderboard. */
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,31}");

  private static final int MOST_PLAYERS = 5000;

  /** Stores a name's new password or key. */
  private interface Registration {
    Login register(Credential credential) throws IOException, LoginRefusedException;
  }

  /** Checks a class code, a joining code or a reset code, which gives the right to register. */
  private interface CodeCheck {
    Registration check(String code) throws IOException, LoginRefusedException;
  }

  private final Classroom classroom;
  private final Store store;
  private final Authenticator authenticator;

  private final boolean hasRoster;

  public LoginForms(Classroom classroom, Authenticator authenticator, boolean hasRoster) {
    this.hasRoster = hasRoster;
    this.classroom = classroom;
    this.store = classroom.store();
    this.authenticator = authenticator;
  }

  /** Returns the form for a name; {@code signedKey} is a key that the client has signed with. */
  LoginForm formFor(String name, @Nullable PublicKey signedKey)
      throws IOException, LoginRefusedException {
    Credential key = signedKey == null ? null : PlayerKeys.credential(signedKey);
    Login account = authenticator.account(name).orElse(null);
    if (account == null) {
      return forNewcomer(name, key);
    }
    return switch (account.credential().kind()) {
      case PASSWORD ->
          new LoginForm(
              "Welcome back. If you are not this " + name + ", connect with another name.",
              List.of("Password: "),
              answers -> checkPassword(account, answers.get(0)));
      case RESET_CODE ->
          codeForm(
              "Your instructor has a reset code for " + name + ".",
              "Reset code: ",
              key,
              code -> checkResetCode(account, code));
      case KEY, NONE -> {
        if (!account.credential().equals(key)) {
          throw takenByKey(name);
        }
        yield newPasswordForm(
            "Other players use this computer's SSH key too, so " + name + " now needs a password.",
            replacing(account, "This name has just got a password."));
      }
    };
  }

  private LoginForm forNewcomer(String name, @Nullable Credential key)
      throws IOException, LoginRefusedException {
    if (authenticator.authorizedKeys().reserves(name)) {
      throw takenByKey(name);
    }
    if (!NAME.matcher(name).matches() || name.equalsIgnoreCase(PLACEHOLDER)) {
      throw new LoginRefusedException(
          "Put a name of your own before the @: up to 32 letters (a to z), digits, dots and dashes.");
    }
    return codeForm(
        "Welcome to gridsweep. The name " + name + " will be yours.",
        hasRoster ? "Your joining code: " : "Class code: ",
        key,
        code -> hasRoster ? checkJoiningCode(name, code) : checkClassCode(name, code));
  }

  private static LoginRefusedException takenByKey(String name) {
    return new LoginRefusedException(
        "The name "
            + name
            + " belongs to another SSH key. Use that key, choose another name,"
            + " or ask your instructor for a reset.");
  }

  /** Asks for a code, and for a new password, which the holder of a free key may leave empty. */
  private LoginForm codeForm(
      String greeting, String codePrompt, @Nullable Credential key, CodeCheck codeCheck)
      throws IOException {
    PlayerKeys keys = authenticator.playerKeys();
    boolean offersKey = key != null && keys.isFree(key);
    String advice =
        offersKey
            ? "\nChoose a password if others use this computer, or if you will use several."
                + "\nOr leave it empty, and this computer's SSH key will log you in."
            : key == null ? "" : "\nThis computer's SSH key has been used for another name.";
    List<String> prompts = offersKey ? PasswordRules.OPTIONAL_PROMPTS : PasswordRules.PROMPTS;
    return new LoginForm(
        greeting + advice,
        Stream.concat(Stream.of(codePrompt), prompts.stream()).toList(),
        answers -> {
          Registration registration = codeCheck.check(answers.get(0));
          if (key != null && !keys.isFree(key)) {
            keys.markShared(key);
          } else if (key != null && answers.get(1).isEmpty() && answers.get(2).isEmpty()) {
            return registration.register(key);
          }
          // A bad password is asked for again without the code, which must still be right then.
          return registerPassword(
              answers.subList(1, 3),
              password -> codeCheck.check(answers.get(0)).register(password));
        });
  }

  private LoginForm newPasswordForm(String introduction, Registration registration) {
    return new LoginForm(
        introduction, PasswordRules.PROMPTS, answers -> registerPassword(answers, registration));
  }

  private Login registerPassword(List<String> typedTwice, Registration registration)
      throws IOException, LoginRefusedException {
    String password = typedTwice.get(0);
    String fault = PasswordRules.fault(password, typedTwice.get(1), classroom.code());
    if (fault != null) {
      throw new LoginRefusedException(fault, newPasswordForm(fault, registration));
    }
    return registration.register(
        new Credential(Credential.CredentialKind.PASSWORD, Secrets.hash(password)));
  }

  private Login checkPassword(Login account, String password)
      throws IOException, LoginRefusedException {
    if (!Secrets.matches(password, account.credential().text())
        || !authenticator.isValid(account)) {
      throw new LoginRefusedException("That is not the password.");
    }
    return account;
  }

  private Registration checkClassCode(String name, String code)
      throws IOException, LoginRefusedException {
    if (!Secrets.sameCode(code, classroom.code())) {
      throw new LoginRefusedException("That is not the class code.");
    }
    if (store.players().size() >= MOST_PLAYERS) {
      throw new LoginRefusedException("This class has no room for more names.");
    }
    return credential -> {
      Player player =
          store
              .add(name, credential)
              .orElseThrow(() -> new LoginRefusedException("That name has just been taken."));
      return new Login(player, credential);
    };
  }

  private Registration checkJoiningCode(String name, String code)
      throws IOException, LoginRefusedException {
    RosterEntry student =
        classroom
            .studentWith(code)
            .orElseThrow(
                () ->
                    new LoginRefusedException(
                        "That is not a joining code. Your instructor has one for you."));
    if (student.player() != null) {
      throw new LoginRefusedException(
          "That code has been used, for the name "
              + student.player().name()
              + ". Connect with that name.");
    }
    return credential -> {
      Player player =
          store
              .roster()
              .join(student, name, credential)
              .orElseThrow(
                  () -> new LoginRefusedException("That name or code has just been taken."));
      return new Login(player, credential);
    };
  }

  private Registration checkResetCode(Login account, String code) throws LoginRefusedException {
    String wrong = "That is not the reset code.";
    if (!Secrets.matches(Secrets.normalize(code), account.credential().text())) {
      throw new LoginRefusedException(wrong);
    }
    return replacing(account, wrong);
  }

  private Registration replacing(Login account, String ifTooLate) {
    return credential -> {
      if (!store.replaceCredential(account.player(), account.credential(), credential)) {
        throw new LoginRefusedException(ifTooLate);
      }
      return new Login(account.player(), credential);
    };
  }
}
