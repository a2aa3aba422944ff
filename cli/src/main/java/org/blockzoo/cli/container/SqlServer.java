package org.blockzoo.cli.container;

import static org.blockzoo.cli.error.Failure.refuseIf;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.evidence.Ending;
import org.blockzoo.cli.kdf.PlainHash;
import org.blockzoo.cli.option.Arguments;
import org.blockzoo.cli.option.Option;
import org.blockzoo.cli.recipe.CipherMode;
import org.blockzoo.cli.recipe.Derivation;
import org.blockzoo.cli.recipe.Envelope;
import org.blockzoo.cli.recipe.Headers;
import org.blockzoo.cli.recipe.Keying;
import org.blockzoo.cli.recipe.Secret;
import org.blockzoo.cli.recipe.Settings;
import org.blockzoo.cli.secret.PasswordFormat;
import org.blockzoo.hash.Digest;
import org.blockzoo.mode.Padding;
import org.blockzoo.mode.Transformation;

/**
 * What SQL Server's {@code EncryptByPassPhrase} returns: a version, an IV, and the ciphertext of an
 * envelope.
 */
final class SqlServer implements Container {
  private static final Option OPTION =
      Option.of(
              Option.Topic.CONTAINER,
              "--sqlserver",
              "CIPHER",
              "SQL Server's EncryptByPassPhrase, which has used AES since 2017.")
          .taking(Stream.of(Version.values()));

  private static final int MAGIC = 0xbaadf00d;
  private static final int INNER_HEADER_BYTES = 8;
  private static final int MAX_CONTENT_BYTES = 8000;

  private enum Version implements Keying, Envelope {
    TRIPLE_DES("\1\0\0\0", "DESede", Digest.SHA1, 16),
    AES("\2\0\0\0", "AES", Digest.SHA256, 32);

    private final String mark;
    private final String cipher;
    private final Digest digest;
    private final int keyBytes;

    Version(String mark, String cipher, Digest digest, int keyBytes) {
      this.mark = mark;
      this.cipher = cipher;
      this.digest = digest;
      this.keyBytes = keyBytes;
    }

    @Override
    public Opened open(byte[] message, CipherMode mode, Secret secret) throws Failure {
      if (!Headers.begins(message, mark)) {
        throw Failure.damaged(
            "the data does not begin as SQL Server's does with "
                + cipher
                + "; 01000000 means DESede, and 02000000 AES");
      }
      byte[] hash =
          new Derivation(PlainHash.BYTES, digest, 1, PasswordFormat.UTF_16)
              .derive(secret, new byte[0], keyBytes);
      return new Opened(
          mark.length() + mode.ivBytes(),
          Arrays.copyOf(hash, keyBytes),
          Headers.field(message, mark.length(), mode.ivBytes(), "IV"));
    }

    @Override
    public byte[] newHeader(CipherMode mode, Secret secret) {
      return Headers.create(mark, mode.ivBytes());
    }

    @Override
    public Arguments arguments(Transformation transformation) {
      return Arguments.of(OPTION, this);
    }

    @Override
    public Optional<Envelope> envelope() {
      return Optional.of(this);
    }

    /**
     * The magic, the length of an authenticator's hash and that of the content; then both; then
     * PKCS #5.
     */
    @Override
    public byte[] wrap(byte[] content) throws Failure {
      refuseIf(
          content.length > MAX_CONTENT_BYTES,
          "SQL Server encrypts at most " + MAX_CONTENT_BYTES + " bytes");
      ByteBuffer header = ByteBuffer.allocate(INNER_HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
      byte[] wrapped =
          Headers.join(
              header.putInt(MAGIC).putShort((short) 0).putShort((short) content.length).array(),
              content);
      return Headers.join(wrapped, padding().paddingFor(wrapped.length, (byte) 0));
    }

    @Override
    public byte[] unwrap(byte[] padded) throws Failure {
      ByteBuffer wrapped = ByteBuffer.wrap(padding().strip(padded)).order(ByteOrder.LITTLE_ENDIAN);
      if (wrapped.limit() < INNER_HEADER_BYTES
          || wrapped.getInt(0) != MAGIC
          || INNER_HEADER_BYTES + wrapped.getChar(4) + wrapped.getChar(6) != wrapped.limit()) {
        throw new Failure(ExitCode.WRONG_SECRET, "SQL Server's mark is not in the result");
      }
      return Arrays.copyOfRange(
          wrapped.array(), wrapped.limit() - wrapped.getChar(6), wrapped.limit());
    }

    @Override
    public boolean isQuickToGuess() {
      return true;
    }

    @Override
    public String suspects() {
      return "the password is wrong, or the data is damaged";
    }

    private Transformation transformation() {
      return CipherMode.named(cipher + "/CBC/NoPadding");
    }

    private Ending padding() {
      return new Ending(Padding.PKCS5, this == AES ? 16 : 8);
    }

    @Override
    public String toString() {
      return cipher;
    }
  }

  @Override
  public List<Option> options() {
    return List.of(OPTION);
  }

  @Override
  public Settings parse(Arguments given, Messages messages) throws Failure {
    Version version = given.word(OPTION, List.of(Version.values()), Version.AES);
    return Settings.parse(version.transformation(), version, given);
  }

  @Override
  public List<Habit<Version>> habits() {
    return Stream.of(Version.values())
        .map(
            version ->
                new Habit<>(
                    version,
                    0,
                    "A version and an IV, then " + version + " under a hash",
                    "SQL Server"))
        .toList();
  }

  @Override
  public List<Lead> leads(byte[] start, Clues clues) {
    return habits().stream()
        .filter(
            habit ->
                Headers.begins(start, habit.value().mark)
                    && clues.secretAs(PasswordFormat.TEXT).isPresent())
        .map(
            habit ->
                Lead.of(
                    Guess.of(
                        Habits.cbc(habit.value().transformation()),
                        habit.value(),
                        0,
                        Guess.Unsettled.NOTHING,
                        habit)))
        .toList();
  }
}
