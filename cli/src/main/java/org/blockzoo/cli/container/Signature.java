package org.blockzoo.cli.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.format.Armor;
import org.blockzoo.cli.format.Header;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.recipe.Recipe;
import org.blockzoo.cli.text.AnyBase64;
import org.blockzoo.cli.text.Hex;
import org.blockzoo.cli.text.Lookahead;
import org.blockzoo.cli.text.Notation;
import org.blockzoo.cli.text.Text;

/**
 * What the first bytes of a file say that it is.
 *
 * @param advice what it is, and how to open it
 */
public record Signature(Kind kind, String advice) {
  /** What the tool can do with it. */
  public enum Kind {
    /** One of the containers opens it. */
    CONTAINER,
    /** It is encrypted, and has a tool of its own. */
    OTHER_TOOL,
    /** The same, but so short that bare ciphertext sometimes begins like it. */
    WEAK,
    /** It need not be encrypted at all. */
    PLAIN
  }

  /** Ciphertext has such a start less than once in a billion times. */
  private static final Pattern LOOKS_ENCODED = Pattern.compile("[\\w\\s+/=%\\\\\"():-]{20,}");

  private static final Map<String, Signature> NAMED = new LinkedHashMap<>();

  static {
    name(
        Kind.OTHER_TOOL,
        Header.MAGIC + "[\\x00-\\x08]|" + Armor.BEGIN,
        "a Blockzoo file; decrypt it without --openssl, --raw or the like");
    // Windows PowerShell 5 treats whatever a program writes as text.
    name(
        Kind.OTHER_TOOL,
        "\\xff\\xfe(b.l.o.c.k.z.o.o.|S.a.l.t.e.d.)",
        "ciphertext that was saved as UTF-16, as > does in PowerShell 5, which destroys it; encrypt again with -o FILE");
    // HotSpot writes its warnings to standard output, and so into a redirected file.
    name(
        Kind.PLAIN,
        "\\[[\\d.,]+s\\]\\[(warning|error) *\\]|[\\w ()-]{1,50} VM warning: ",
        "a file that begins with a warning from Java, which got in when it was written with >;"
            + " remove such lines, as 'tail -n +2' does, and next time use -o or the launcher");
    name(
        Kind.CONTAINER,
        "ENC\\(",
        "a value of Jasypt's; decrypt it with --jasypt ALGORITHM --base64");
    name(
        Kind.OTHER_TOOL,
        "VimCrypt~\\d\\d!",
        "a file that Vim encrypted; open it in vim, which asks for the key");
    name(Kind.WEAK, "\\x00m[\\x02\\x03]", "a file of the mcrypt tool; use mcrypt --decrypt");
    name(Kind.OTHER_TOOL, "AES[\\x00-\\x03]\\x00", "an AES Crypt file; use aescrypt -d");
    name(
        Kind.OTHER_TOOL,
        "age-encryption\\.org/|-----BEGIN AGE ENCRYPTED FILE-----",
        "an age file; use age --decrypt");
    // Armor, or a first packet that holds a session key under a password or a public key.
    name(
        Kind.WEAK,
        "-----BEGIN PGP MESSAGE-----|[\\x8c\\xc3].[\\x04-\\x06]|(\\x84.|\\x85..|\\xc1..?)\\x03",
        "an OpenPGP message; use gpg --decrypt, or pgp_sym_decrypt if pgcrypto wrote it");
    name(
        Kind.OTHER_TOOL,
        "-----BEGIN (ENCRYPTED PRIVATE KEY-----|[A-Z ]+-----\\s+Proc-Type: 4,ENCRYPTED)",
        "an encrypted private key in PEM; use openssl pkey");
    name(
        Kind.PLAIN,
        "-----BEGIN (CMS|PKCS7)-----",
        "a CMS message in PEM; use openssl cms -inform PEM");
    name(
        Kind.PLAIN,
        "-----BEGIN OPENSSH PRIVATE KEY-----",
        "an OpenSSH key in PEM; use ssh-keygen -p");
    name(
        Kind.PLAIN,
        "-----BEGIN (?!PGP)[A-Z0-9 ]+-----",
        "a PEM file, such as a certificate or a key; use openssl storeutl -text");
  }

  /**
   * Looks at the bytes, at the text that they show, and at what that stands for in hex or Base64.
   */
  public static Optional<Signature> of(Lookahead file) {
    String text = Text.shownStart(file);
    return of(file.start())
        .or(() -> of(text))
        .or(
            () ->
                decoded(text, Hex.NOTATION)
                    .flatMap(Signature::of)
                    .map(inside -> inside.written("hex")))
        .or(
            () ->
                decoded(text, AnyBase64.NOTATION)
                    .flatMap(Signature::of)
                    .map(inside -> inside.written("Base64")));
  }

  /**
   * Refuses a file that shows that it is not the binary data that a recipe expects. If it is only
   * that data in Base64, as its magic word shows, gives the recipe for that.
   */
  public static Recipe suit(Recipe recipe, Lookahead file, boolean isChecked) throws Failure {
    if (!recipe.notation().equals(Notation.BINARY)) {
      return recipe;
    }
    Arguments stated = recipe.arguments();
    String text = Text.shownStart(file);
    boolean lacksMagic = false;
    for (Container container : Containers.ALL) {
      String magic = container.magic().map(Container.Magic::word).orElse("");
      if (stated.has(container.options().get(0)) && !magic.isEmpty()) {
        if (file.start().startsWith(magic)) {
          return recipe;
        }
        if (decoded(text, AnyBase64.NOTATION)
            .filter(start -> start.startsWith(magic))
            .isPresent()) {
          return new Recipe(recipe.layout(), AnyBase64.NOTATION, recipe.settings());
        }
        lacksMagic = !recipe.settings().keying().isFixed();
      }
    }
    if (!isChecked && !lacksMagic) {
      return recipe;
    }
    boolean isSure = lacksMagic;
    Optional<Signature> other = of(file).filter(found -> isSure || found.kind != Kind.WEAK);
    if (other.isPresent()) {
      throw Failure.damaged(other.get().advice);
    }
    if (LOOKS_ENCODED.matcher(text).matches()) {
      throw new Failure(
          ExitCode.WRONG_SECRET, "the input is read as binary, but looks like --hex or --base64");
    }
    return recipe;
  }

  private static Optional<Signature> of(String start) {
    for (Container container : Containers.ALL) {
      Optional<Container.Magic> magic =
          container.magic().filter(known -> start.startsWith(known.word()));
      if (magic.isPresent()) {
        return Optional.of(new Signature(Kind.CONTAINER, "this is " + magic.get().advice()));
      }
    }
    return NAMED.entrySet().stream()
        .filter(known -> Pattern.compile(known.getKey(), Pattern.DOTALL).matcher(start).lookingAt())
        .map(Map.Entry::getValue)
        .findFirst();
  }

  /** The first bytes that a text stands for, whatever comes before its digits. */
  private static Optional<String> decoded(String text, Notation notation) {
    String digits = text.replaceFirst("^\"?(0[xX]|\\\\+x)?", "");
    try {
      return digits.length() < 24
          ? Optional.empty()
          : Optional.of(
              new String(
                  notation.decode(digits.substring(0, 24).getBytes(ISO_8859_1)), ISO_8859_1));
    } catch (Failure e) {
      return Optional.empty();
    }
  }

  private Signature written(String notation) {
    return new Signature(kind, advice.replaceFirst(";", " in " + notation + ";"));
  }

  private static void name(Kind kind, String pattern, String advice) {
    NAMED.put(pattern, new Signature(kind, "this is " + advice));
  }
}
