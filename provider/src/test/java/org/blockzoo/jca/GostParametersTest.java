package org.blockzoo.jca;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.hex;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.blockzoo.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.AlgorithmParameterGenerator;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.InvalidAlgorithmParameterException;
import java.security.Key;
import java.security.Provider;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.List;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.KeyGenerator;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.blockzoo.BlockzooProvider;
import org.blockzoo.testing.ServiceNames;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.jcajce.provider.keystore.BC;
import org.bouncycastle.jcajce.spec.GOST28147ParameterSpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the parameters of the GOST ciphers choose, and what they may not. */
@Tag("once")
class GostParametersTest {
  private static final Provider OURS = BlockzooProvider.instance();
  private static final Provider BC = new BouncyCastleProvider();
  private static final String GOST_1989 = "1.2.643.2.2.21";
  private static final Key KEY = new SecretKeySpec(randomBytes(1, 32), "GOST28147");
  private static final byte[] IV = randomBytes(2, 8);
  private static final byte[] MESSAGE = randomBytes(3, 2504);

  @ParameterizedTest
  @ValueSource(strings = {"Default", "E-A", "E-B", "E-C", "E-D", "Param-Z"})
  void bouncyCastlesSpecChoosesTheBoxes(String set) throws Exception {
    for (String mode : List.of("CBC", "CFB", "GCFB", "GOFB", "ECB")) {
      String name = "GOST28147/" + mode + "/NoPadding";
      var spec =
          mode.equals("ECB")
              ? new GOST28147ParameterSpec(set)
              : new GOST28147ParameterSpec(set, IV);
      Cipher ours = start(name, OURS, spec);
      byte[] expected = start(name, BC, spec).doFinal(MESSAGE);
      assertArrayEquals(expected, ours.doFinal(MESSAGE), name);
      if (!mode.equals("ECB")) {
        ours.init(DECRYPT_MODE, KEY, decoded("GOST28147", OURS, ours.getParameters().getEncoded()));
        assertArrayEquals(MESSAGE, ours.doFinal(expected), name);
      }
    }
  }

  @Test
  void aBareIvMeansWhatItMeansToBouncyCastle() throws Exception {
    var iv = new IvParameterSpec(IV);
    assertArrayEquals(
        start(GOST_1989, BC, iv).doFinal(MESSAGE), start(GOST_1989, OURS, iv).doFinal(MESSAGE));
    AlgorithmParameters theirs = AlgorithmParameters.getInstance(GOST_1989, BC);
    AlgorithmParameters ours = AlgorithmParameters.getInstance(GOST_1989, OURS);
    theirs.init(iv);
    ours.init(iv);
    assertArrayEquals(theirs.getEncoded(), ours.getEncoded());
  }

  @Test
  void drawnParametersOpenTheMessageInBouncyCastleAndTheIvAloneIsWithheld() throws Exception {
    Cipher ours = start(GOST_1989, OURS, null);
    byte[] encrypted = ours.doFinal(MESSAGE);
    assertNull(ours.getIV());
    AlgorithmParameters theirs = decoded(GOST_1989, BC, ours.getParameters().getEncoded());
    for (Provider provider : List.of(BC, OURS)) {
      Cipher cipher = Cipher.getInstance(GOST_1989, provider);
      cipher.init(DECRYPT_MODE, KEY, theirs);
      assertArrayEquals(MESSAGE, cipher.doFinal(encrypted));
    }
  }

  /** The second word of the counter reaches exactly 2^32, where Bouncy Castle drops the carry. */
  @Test
  void gofbFollowsBouncyCastleWhereItLeavesTheStandard() throws Exception {
    Cipher ecb = Cipher.getInstance("GOST28147/ECB/NoPadding", OURS);
    ecb.init(DECRYPT_MODE, KEY);
    var iv = new IvParameterSpec(ecb.doFinal(hex("00000000" + "fcfefefe")));
    byte[] gofb = start("GOST28147/GOFB/NoPadding", OURS, iv).doFinal(new byte[24]);
    assertArrayEquals(start("GOST28147/GOFB/NoPadding", BC, iv).doFinal(new byte[24]), gofb);
    byte[] cnt = start("GOST28147/CNT/NoPadding", OURS, iv).doFinal(new byte[8]);
    assertArrayEquals(hex("01010101" + "01000000"), ecb.doFinal(cnt));
  }

  @Test
  void unknownOrContradictingBoxesAreRefusedByName() {
    assertRefused(
        IOException.class,
        "S-box set 1.2.643.2.2.31.9",
        () -> decoded(GOST_1989, OURS, hex("30130408010203040506070806072a850302021f09")));
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "none of those",
        () -> start(GOST_1989, OURS, new GOST28147ParameterSpec("D-A", IV)));
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "GOST28147-CryptoPro-B, but the cipher is GOST28147-Z",
        () -> start("GOST28147-Z/GCFB/NoPadding", OURS, new GOST28147ParameterSpec("E-B", IV)));
  }

  @ParameterizedTest
  @CsvSource({
    "1.2.643.7.1.1.5.2.1, Kuznyechik, 16",
    "1.2.643.7.1.1.5.2.2, Kuznyechik, 16",
    "1.2.643.7.1.1.5.1.1, Magma, 12",
    "1.2.643.7.1.1.5.1.2, Magma, 12"
  })
  void aUkmIsDrawnWrittenAndChecked(String oid, String cipherName, int ukmBytes) throws Exception {
    Cipher cipher = start(oid, OURS, null);
    byte[] encrypted = cipher.doFinal(MESSAGE);
    byte[] ukm = cipher.getIV();
    byte[] der = cipher.getParameters().getEncoded();
    assertEquals(ukmBytes, ukm.length);
    assertArrayEquals(new DERSequence(new DEROctetString(ukm)).getEncoded(), der);
    // A program for release 1.0.0 may read the parameters back under the cipher's own name.
    for (String parametersName : List.of(oid, cipherName)) {
      cipher.init(DECRYPT_MODE, KEY, decoded(parametersName, OURS, der));
      assertArrayEquals(MESSAGE, cipher.doFinal(encrypted));
    }

    for (int wrong : new int[] {ukmBytes - 8, ukmBytes - 1, ukmBytes + 1}) {
      byte[] sequence = new DERSequence(new DEROctetString(new byte[wrong])).getEncoded();
      assertRefused(IOException.class, "ukm of " + cipherName, () -> decoded(oid, OURS, sequence));
    }
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "ukm of " + cipherName,
        () -> start(oid, OURS, new IvParameterSpec(new byte[ukmBytes + 1])));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1.2.643.7.1.1.5.2.2", "1.2.643.7.1.1.5.1.2"})
  void omacReleasesNothingUncheckedAndNeverRepeatsItsUkm(String oid) throws Exception {
    Cipher cipher = start(oid, OURS, null);
    var ukm = new IvParameterSpec(cipher.getIV());
    ByteArrayOutputStream pieces = new ByteArrayOutputStream();
    pieces.writeBytes(cipher.update(MESSAGE, 0, 7));
    pieces.writeBytes(cipher.doFinal(MESSAGE, 7, MESSAGE.length - 7));
    assertRefused(
        InvalidAlgorithmParameterException.class,
        "twice",
        () -> cipher.init(ENCRYPT_MODE, KEY, ukm));

    cipher.init(DECRYPT_MODE, KEY, ukm);
    for (int at : new int[] {0, MESSAGE.length, pieces.size() - 1}) {
      byte[] damaged = pieces.toByteArray();
      damaged[at] ^= 1;
      byte[] out = new byte[damaged.length];
      assertEquals(0, cipher.update(damaged, 0, 1000, out));
      assertThrows(
          AEADBadTagException.class, () -> cipher.doFinal(damaged, 1000, out.length - 1000, out));
      assertArrayEquals(new byte[out.length], out);
    }
    assertArrayEquals(MESSAGE, cipher.doFinal(pieces.toByteArray()));
  }

  @Test
  void everyGeneratorDrawsFreshParametersThatItsCipherTakes() throws Exception {
    List<String> names = ServiceNames.of("AlgorithmParameterGenerator");
    assertTrue(names.containsAll(List.of("DES", "TDEA", "CAST5", "IDEA", "GOST28147", GOST_1989)));
    for (String name : names) {
      AlgorithmParameterGenerator generator = AlgorithmParameterGenerator.getInstance(name, OURS);
      byte[] der = generator.generateParameters().getEncoded();
      assertFalse(Arrays.equals(der, generator.generateParameters().getEncoded()), name);
      Cipher cipher = Cipher.getInstance(name.contains(".") ? name : name + "/CBC/NoPadding", OURS);
      Key key = KeyGenerator.getInstance(name, OURS).generateKey();
      cipher.init(ENCRYPT_MODE, key, decoded(name, OURS, der));
      assertArrayEquals(der, cipher.getParameters().getEncoded(), name);
    }
  }

  private static AlgorithmParameters decoded(String name, Provider provider, byte[] der)
      throws GeneralSecurityException, IOException {
    AlgorithmParameters parameters = AlgorithmParameters.getInstance(name, provider);
    parameters.init(der);
    return parameters;
  }

  private static Cipher start(String name, Provider provider, @Nullable AlgorithmParameterSpec spec)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance(name, provider);
    cipher.init(ENCRYPT_MODE, KEY, spec);
    return cipher;
  }

  @ParameterizedTest
  @ValueSource(strings = {"E-A", "E-B", "E-C", "E-D", "Param-Z", "Default"})
  void bouncyCastlesSpecGoesIntoTheGeneratorAndComesOutOfTheParameters(String boxes)
      throws Exception {
    var chosen = new GOST28147ParameterSpec(boxes);
    for (String name : List.of("GOST28147", "1.2.643.2.2.21")) {
      var generator = AlgorithmParameterGenerator.getInstance(name, BlockzooProvider.instance());
      generator.init(chosen);
      AlgorithmParameters drawn = generator.generateParameters();
      GOST28147ParameterSpec spec = drawn.getParameterSpec(GOST28147ParameterSpec.class);
      assertArrayEquals(chosen.getSBox(), spec.getSBox());
      assertArrayEquals(drawn.getParameterSpec(IvParameterSpec.class).getIV(), spec.getIV());
      assertEquals(8, spec.getIV().length);
    }
  }
}
