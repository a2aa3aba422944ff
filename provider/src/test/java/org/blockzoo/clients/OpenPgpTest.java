package org.blockzoo.clients;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.joining;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.blockzoo.testing.KnownAnswer;
import org.blockzoo.testing.ManualExample;
import org.bouncycastle.openpgp.PGPEncryptedDataList;
import org.bouncycastle.openpgp.PGPException;
import org.bouncycastle.openpgp.PGPLiteralData;
import org.bouncycastle.openpgp.PGPPBEEncryptedData;
import org.bouncycastle.openpgp.jcajce.JcaPGPObjectFactory;
import org.bouncycastle.openpgp.operator.PBEDataDecryptorFactory;
import org.bouncycastle.openpgp.operator.jcajce.JcaPGPDigestCalculatorProviderBuilder;
import org.bouncycastle.openpgp.operator.jcajce.JcePBEDataDecryptorFactoryBuilder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bouncy Castle's OpenPGP library opens messages that GnuPG wrote, with our ciphers. */
@Tag("once")
class OpenPgpTest {
  private static final Path FOLDER = KnownAnswer.PROJECT_FOLDER.resolve("gnupg");
  private static final String PLAINTEXT =
      IntStream.rangeClosed(1, 300).mapToObj(n -> n + "\n").collect(joining());

  private final RecordingProvider blockzoo = new RecordingProvider();

  @ParameterizedTest
  @CsvSource({"CAST5.gpg, CAST5", "IDEA.gpg, IDEA", "BLOWFISH.gpg, Blowfish", "3DES.gpg, DESede"})
  void opens(String file, String cipher) throws Exception {
    PGPPBEEncryptedData message = read(file);

    assertEquals(PLAINTEXT, literalText(message.getDataStream(decryptor())));
    assertTrue(message.verify());
    blockzoo.assertServed("Cipher", cipher);
  }

  /** Here bcpg asks for the mode OpenPGPCFB. */
  @Test
  void opensAMessageWithoutAnIntegrityPacket() throws Exception {
    PGPPBEEncryptedData message = read("CAST5-no-integrity.gpg");
    assertFalse(message.isIntegrityProtected());
    assertEquals(PLAINTEXT, literalText(message.getDataStream(decryptor())));
    blockzoo.assertServed("Cipher", "CAST5");
  }

  private static PGPPBEEncryptedData read(String file) throws IOException {
    var packets = new JcaPGPObjectFactory(Files.readAllBytes(FOLDER.resolve(file)));
    return (PGPPBEEncryptedData) ((PGPEncryptedDataList) packets.nextObject()).get(0);
  }

  /** Without a digest provider of its own, the builder would ask Blockzoo for SHA-1. */
  private PBEDataDecryptorFactory decryptor() throws PGPException {
    return new JcePBEDataDecryptorFactoryBuilder(
            new JcaPGPDigestCalculatorProviderBuilder().build())
        .setProvider(blockzoo)
        .build("open sesame".toCharArray());
  }

  private static String literalText(InputStream packets) throws IOException {
    var literal = (PGPLiteralData) new JcaPGPObjectFactory(packets).nextObject();
    return new String(literal.getInputStream().readAllBytes(), US_ASCII);
  }

  @Test
  void theManualsRecipeWritesNothingOfAnAlteredMessage(@TempDir Path folder) throws Exception {
    var recipe = ManualExample.under("provider.md", "OpenPGP messages").compiled(folder);
    Path password = Files.writeString(folder.resolve("password.txt"), "open sesame\r\n");
    Path out = folder.resolve("out");
    byte[] altered = Files.readAllBytes(FOLDER.resolve("CAST5.gpg"));
    altered[altered.length / 2] ^= 1;
    Path damaged = Files.write(folder.resolve("altered.gpg"), altered);
    assertRefused(IOException.class, "has been altered", () -> recipe.run(damaged, password, out));
    assertFalse(Files.exists(out));
    for (String file : List.of("CAST5.gpg", "CAST5-no-integrity.gpg")) {
      recipe.run(FOLDER.resolve(file), password, out);
      assertEquals(PLAINTEXT, Files.readString(out));
      Files.delete(out);
    }
  }
}
