package org.blockzoo.cli.container;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.evidence.Blocks;
import org.blockzoo.cli.evidence.Plausibility;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Iv;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.MessageCipher;
import org.blockzoo.cli.recipe.Salt;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;
import org.blockzoo.password.PasswordEncoding;

/**
 * What Jasypt's encryptors write before the ciphertext: a salt and perhaps an IV, each of one
 * block.
 *
 * <p>One name gives different bytes on different providers. They encode an accented password in two
 * ways, and of those that derive an IV, only Bouncy Castle since 1.80 prefers the one that Jasypt
 * stores. Nothing records the provider, so the message itself decides: a wrong encoding gives
 * noise, and a wrong IV a garbled start.
 *
 * @param iv {@code prefix} if an IV generator put its bytes after the salt, {@code stored} if those
 *     are sure to have been used, or the generator's constant
 */
record JasyptKeying(JasyptCipher algorithm, int iterations, Salt salt, Iv iv) implements Keying {
  /** What a first block of printable ASCII has over noise, less a little. */
  private static final int CLEAR_BITS = 9;

  /** A random IV decrypts to so much evidence once in millions of values. */
  private static final int NO_IV_BITS = 22;

  @Override
  public Opened open(byte[] message, CipherMode cipher, Secret secret) throws Failure {
    byte[] saltBytes = salt.in(message);
    byte[] stored =
        Headers.field(
            message, salt.headerBytes(), iv instanceof Iv.Place ? cipher.ivBytes() : 0, "IV");
    int headerBytes = salt.headerBytes() + stored.length;
    List<Opened> forms = new ArrayList<>();
    for (PasswordEncoding encoding : encodings(secret)) {
      byte[] derived = derive(secret, encoding, saltBytes);
      byte[] key = Arrays.copyOf(derived, algorithm.keyBytes());
      if (algorithm.derivesIv() && (iv.equals(Iv.NONE) || iv == Iv.Place.PREFIX)) {
        forms.add(new Opened(headerBytes, key, ivIn(derived)));
      }
      if (!iv.equals(Iv.NONE)) {
        forms.add(
            new Opened(headerBytes, key, iv instanceof Iv.Given given ? given.bytes() : stored));
      }
    }
    if (forms.size() == 1) {
      return forms.get(0);
    }
    MessageCipher trial = new MessageCipher(new Settings(cipher, this), secret);
    int chosen = choose(forms, trial, message);
    if (iv == Iv.Place.PREFIX && chosen % 2 == 1) {
      // In CBC, a first block that is taken for the IV would be lost without a trace.
      Opened derived = forms.get(chosen - 1);
      byte[] first = trial.paddedStart(stored, new Opened(0, derived.key(), derived.iv()));
      if (Plausibility.bits(first, cipher.blocks()) >= NO_IV_BITS) {
        throw new Failure(
            ExitCode.WRONG_SECRET, "the value has no IV behind its salt; leave out --iv");
      }
    }
    return forms.get(chosen);
  }

  /** Stores the IV that is derived, so that it does not matter which of the two a provider uses. */
  @Override
  public byte[] newHeader(CipherMode cipher, Secret secret) throws Failure {
    byte[] header = Headers.create("", salt.headerBytes());
    if (!(iv instanceof Iv.Place)) {
      return header;
    }
    boolean storesDerived = algorithm.derivesIv() && iv == Iv.Place.PREFIX;
    return Headers.join(
        header,
        storesDerived
            ? ivIn(derive(secret, algorithm.encodings().get(0), salt.in(header)))
            : Headers.create("", cipher.ivBytes()));
  }

  @Override
  public Arguments arguments(Transformation transformation) {
    return Arguments.of(Jasypt.OPTION, algorithm)
        .andIf(transformation.padding() != Padding.PKCS5, Option.PADDING, transformation.padding())
        .andIf(iterations != Jasypt.USUAL_ITERATIONS, Option.ITERATIONS, iterations)
        .and(salt.headerBytes() > 0 ? Arguments.NONE : salt.arguments())
        .andIf(algorithm.derivesIv() ? !iv.equals(Iv.NONE) : iv != Iv.Place.PREFIX, Option.IV, iv);
  }

  @Override
  public boolean isFixed() {
    return salt.headerBytes() == 0
        && iv != Iv.Place.STORED
        && (algorithm.derivesIv() || iv != Iv.Place.PREFIX);
  }

  /** Where the content is random, only the padding tells two keys apart. */
  @Override
  public boolean readsWholeMessage(Secret secret) {
    return encodings(secret).size() > 1;
  }

  @Override
  public String suspects() {
    return "the password, the algorithm, --iter, --salt or --iv is wrong, or the data is damaged";
  }

  /** Where a message leaves it open, it has the form of the one before, or else the first. */
  private int choose(List<Opened> forms, MessageCipher cipher, byte[] message) throws Failure {
    double[] bits = new double[forms.size()];
    int best = 0;
    for (int form = 0; form < bits.length; form++) {
      bits[form] =
          evidence(
              cipher.paddedStart(message, forms.get(form)), cipher.settings().cipher().blocks());
      best = bits[form] > bits[best] ? form : best;
    }
    int last = cipher.secret().choices().getOrDefault(this, 0);
    boolean changes =
        bits[best] - bits[last] >= CLEAR_BITS
            || !Arrays.equals(forms.get(best).key(), forms.get(last).key());
    cipher.secret().choices().put(this, changes ? best : last);
    return changes ? best : last;
  }

  private static double evidence(byte[] plain, Blocks blocks) {
    int padding =
        plain.length == 0 ? -1 : Padding.PKCS5.lengthAt(plain, plain.length, blocks.bytes());
    double bits =
        Plausibility.bits(
            Arrays.copyOf(plain, Math.min(plain.length - Math.max(0, padding), blocks.bytes())),
            blocks);
    return (bits < CLEAR_BITS ? 0 : bits) + (padding < 0 ? 0 : Byte.SIZE * (padding + 2));
  }

  private List<PasswordEncoding> encodings(Secret secret) {
    boolean isAscii = new String(secret.as(PasswordFormat.TEXT), US_ASCII).indexOf('\uFFFD') < 0;
    return isAscii ? algorithm.encodings().subList(0, 1) : algorithm.encodings();
  }

  private byte[] derive(Secret secret, PasswordEncoding encoding, byte[] saltBytes) {
    return secret.derived(
        List.of(algorithm, encoding, iterations),
        saltBytes,
        0,
        iterations,
        () -> {
          String password =
              Normalizer.normalize(
                  new String(secret.as(PasswordFormat.TEXT), UTF_8), Normalizer.Form.NFC);
          return algorithm
              .function()
              .derive(encoding.encode(password.toCharArray()), saltBytes, iterations);
        });
  }

  private byte[] ivIn(byte[] derived) {
    return Arrays.copyOfRange(derived, algorithm.keyBytes(), derived.length);
  }
}
