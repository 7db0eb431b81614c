package gridsweep.ssh.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Locale;
import org.bouncycastle.crypto.generators.OpenBSDBCrypt;

/** Codes that can be read off a slide, and bcrypt for passwords. */
public final class Secrets {
  /** The most that bcrypt reads of a password. */
  public static final int LONGEST_PASSWORD_BYTES = 72;

  /** No 0, o, 1, l or i. Twelve of these hold 59 bits. */
  private static final String ALPHABET = "23456789abcdefghjkmnpqrstuvwxyz";

  private static final int COST = 10;

  private Secrets() {}

  static String newCode() {
    SecureRandom random = new SecureRandom();
    StringBuilder code = new StringBuilder();
    for (int i = 0; i < 12; i++) {
      code.append(i == 4 || i == 8 ? "-" : "");
      code.append(ALPHABET.charAt(random.nextInt(ALPHABET.length())));
    }
    return code.toString();
  }

  /** Returns a code in lower case, without dashes and spaces. */
  public static String normalize(String code) {
    return code.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
  }

  public static boolean sameCode(String typed, String code) {
    return MessageDigest.isEqual(normalize(typed).getBytes(UTF_8), normalize(code).getBytes(UTF_8));
  }

  public static String hash(String secret) {
    byte[] salt = new byte[16];
    new SecureRandom().nextBytes(salt);
    return OpenBSDBCrypt.generate(secret.getBytes(UTF_8), salt, COST);
  }

  public static boolean matches(String typed, String hash) {
    byte[] bytes = typed.getBytes(UTF_8);
    return bytes.length <= LONGEST_PASSWORD_BYTES && OpenBSDBCrypt.checkPassword(hash, bytes);
  }
}
