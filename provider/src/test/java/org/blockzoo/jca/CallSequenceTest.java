package org.blockzoo.jca;

import static javax.crypto.Cipher.DECRYPT_MODE;
import static javax.crypto.Cipher.ENCRYPT_MODE;
import static org.blockzoo.testing.Fixtures.SEED;
import static org.blockzoo.testing.Fixtures.randomBytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.security.Provider;
import java.security.Security;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.blockzoo.catalog.Catalog;
import org.blockzoo.core.Algorithm;
import org.blockzoo.mode.Mode;
import org.blockzoo.mode.Padding;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** However a message is split and wherever it lies in memory, we give a peer's one-shot answer. */
class CallSequenceTest {
  private static final Provider SUN = Security.getProvider("SunJCE");
  private static final Provider BOUNCY_CASTLE = new BouncyCastleProvider();

  private static final List<String> SUN_PADDINGS = List.of("NoPadding", "PKCS5Padding");
  private static final List<String> BOUNCY_CASTLE_PADDINGS =
      List.of(
          "NoPadding",
          "PKCS7Padding",
          "ISO7816-4Padding",
          "ZeroBytePadding",
          "TBCPadding",
          "withCTS");

  /** Every padding but the random one. */
  private static final List<String> PADDINGS =
      Stream.of(Padding.values())
          .filter(padding -> padding != Padding.ISO10126)
          .map(Padding::toString)
          .toList();

  /** One cipher of each block size, and both that have the GOST modes. */
  private static final List<Algorithm> SHAPES =
      find("Magma", "Kuznyechik", "PP2-192", "PAGES-256", "PAGES-512");

  @Provide
  Arbitrary<List<Call>> scripts() {
    Arbitrary<Integer> sizes =
        Arbitraries.oneOf(
            Arbitraries.integers().between(0, 20),
            Arbitraries.integers().between(0, 8).map(words -> 8 * words),
            Arbitraries.integers().between(0, 200));
    Arbitrary<Integer> shifts = Arbitraries.integers().between(-Call.MAX_SHIFT, Call.MAX_SHIFT);
    return Combinators.combine(
            Arbitraries.of(Call.Memory.class), sizes, shifts, Arbitraries.of(true, false))
        .as(Call::new)
        .list()
        .ofMinSize(1)
        .ofMaxSize(6);
  }

  @Tag("once")
  @Property(seed = SEED, tries = 60)
  void agreesWithSunJce(@ForAll("scripts") List<Call> script, @ForAll long seed) throws Exception {
    for (Algorithm algorithm : find("DES", "DESede", "Blowfish")) {
      for (CipherCase setup : CipherCase.all(algorithm, SUN_PADDINGS)) {
        boolean paddedCtr = setup.mode().equals("CTR") && !setup.padding().equals("NoPadding");
        boolean sunHasIt = setup.mode().matches("ECB|P?CBC|CT[RS]|[CO]FB\\d*");
        if (sunHasIt && setup.ivBytes() != 4 && !paddedCtr) {
          byte[] plain = message(setup, script, seed);
          Cipher peer = setup.start(SUN, algorithm.name(), ENCRYPT_MODE, seed);
          check(setup, script, seed, plain, peer.doFinal(plain));
        }
      }
    }
  }

  @Tag("once")
  @Property(seed = SEED, tries = 12, edgeCases = EdgeCasesMode.NONE)
  void agreesWithBouncyCastle(@ForAll("scripts") List<Call> script, @ForAll long seed)
      throws Exception {
    for (Algorithm algorithm :
        find("DES", "DESede", "Blowfish", "CAST5", "IDEA", "RC6", "Kuznyechik", "GOST28147")) {
      String name = algorithm.name().equals("Kuznyechik") ? "GOST3412-2015" : algorithm.name();
      for (CipherCase setup : CipherCase.all(algorithm, BOUNCY_CASTLE_PADDINGS)) {
        if (bouncyCastleWritesTheSame(setup)) {
          byte[] plain = message(setup, script, seed);
          Cipher peer = setup.start(BOUNCY_CASTLE, name, ENCRYPT_MODE, seed);
          giveAad(peer, setup, seed);
          check(setup, script, seed, plain, peer.doFinal(plain));
        }
      }
    }
  }

  private static boolean bouncyCastleWritesTheSame(CipherCase setup) {
    String mode = setup.mode();
    int block = setup.algorithm().blockBytes();
    boolean padsToSegment = mode.matches(".FB\\d+") && !setup.padding().equals("NoPadding");
    boolean differsForGost =
        setup.algorithm().name().equals("Kuznyechik")
            && ((mode.equals("CTR") && setup.ivBytes() == block)
                || (mode.matches("OFB(8|24)|CFB24") && setup.ivBytes() > block)
                || mode.equals("OCB")
                // Its GOST form of CBC chains the last block twice, which is not CS3.
                || (mode.equals("CBC") && setup.steals()));
    return !mode.matches("PCBC|MGM|CNT|CTR-ACPKM.*|.*-Streaming")
        && !padsToSegment
        && !differsForGost;
  }

  @Tag("once")
  @Property(seed = SEED, tries = 25, edgeCases = EdgeCasesMode.NONE)
  void agreesWithReferenceModesAtEveryBlockSize(
      @ForAll("scripts") List<Call> script, @ForAll long seed) throws Exception {
    checkAgainstReference(SHAPES, PADDINGS, script, seed);
  }

  @Property(seed = SEED, tries = 3, edgeCases = EdgeCasesMode.NONE, shrinking = ShrinkingMode.OFF)
  void agreesWithReferenceModesForEveryCipher(
      @ForAll("scripts") List<Call> script, @ForAll long seed) throws Exception {
    checkAgainstReference(Catalog.algorithms(), SUN_PADDINGS, script, seed);
  }

  @Example
  void agreesWithReferenceModesAcrossBatches() throws Exception {
    List<Call> script =
        List.of(
            new Call(Call.Memory.ONE_ARRAY, 4096 + 192, 0, false),
            new Call(Call.Memory.SEPARATE_ARRAYS, 5, 3, false),
            new Call(Call.Memory.ONE_HEAP_BUFFER, 8300, 1, true));
    checkAgainstReference(SHAPES, SUN_PADDINGS, script, 1);
    checkAgainstReference(find("GOST28147-Z"), SUN_PADDINGS, script, 1);
  }

  private static void checkAgainstReference(
      List<Algorithm> algorithms, List<String> paddings, List<Call> script, long seed)
      throws Exception {
    for (Algorithm algorithm : algorithms) {
      for (CipherCase setup : CipherCase.all(algorithm, paddings)) {
        byte[] plain = message(setup, script, seed);
        ReferenceModes reference = new ReferenceModes(setup, setup.key(seed), setup.iv(seed));
        check(setup, script, seed, plain, reference.encrypt(aad(seed), plain));
      }
    }
  }

  private static void check(
      CipherCase setup, List<Call> script, long seed, byte[] plain, byte[] encrypted)
      throws Exception {
    // Leave a message unfinished under another key, which init must forget.
    Cipher cipher = setup.start(ENCRYPT_MODE, seed + 1);
    cipher.update(new byte[5]);
    try {
      setup.init(cipher, ENCRYPT_MODE, seed);
      play(script, setup, seed, cipher, ENCRYPT_MODE, plain, encrypted);
      if (setup.tagBytes() == 0) {
        assertArrayEquals(encrypted, cipher.doFinal(plain), "second encryption");
      }
      setup.init(cipher, DECRYPT_MODE, seed);
      play(script, setup, seed, cipher, DECRYPT_MODE, encrypted, plain);
      giveAad(cipher, setup, seed);
      assertArrayEquals(plain, cipher.doFinal(encrypted), "second decryption");
    } catch (AssertionError | Exception e) {
      throw new AssertionError(setup + ", " + plain.length + " bytes: " + e, e);
    }
  }

  private static void play(
      List<Call> script,
      CipherCase setup,
      long seed,
      Cipher cipher,
      int opmode,
      byte[] input,
      byte[] expected)
      throws Exception {
    giveAad(cipher, setup, seed);
    int read = 0;
    int written = 0;
    for (int i = 0; i < script.size(); i++) {
      Call call = script.get(i);
      boolean isFinal = i == script.size() - 1;
      int end = isFinal ? input.length : Math.min(input.length, read + call.size());
      if (end > read || isFinal) {
        int released = isFinal ? expected.length : releasedAfter(setup, opmode, end);
        byte[] piece = Arrays.copyOfRange(input, read, end);
        byte[] output = call.run(cipher, piece, isFinal, released - written);
        assertEquals(released - written, output.length, "length of call " + i);
        assertArrayEquals(Arrays.copyOfRange(expected, written, released), output, "call " + i);
        read = end;
        written = released;
      }
    }
  }

  /** How much output is due once so much input has been given; SunJCE's rule, where it has one. */
  private static int releasedAfter(CipherCase setup, int opmode, int inputBytes) {
    String mode = setup.mode();
    int block = setup.algorithm().blockBytes();
    if (setup.tagBytes() > 0) {
      int unit = mode.startsWith("OCB") ? block : 1;
      if (opmode == DECRYPT_MODE && mode.endsWith(Mode.STREAMING)) {
        return Math.max(0, inputBytes - setup.tagBytes()) / unit * unit;
      }
      return opmode == ENCRYPT_MODE && !mode.equals("CCM") ? inputBytes / unit * unit : 0;
    }
    int segment = mode.matches(".FB\\d+") ? Integer.parseInt(mode.substring(3)) / 8 : block;
    int unit = mode.matches("CTR.*|OpenPGPCFB") ? 1 : segment;
    boolean unpads = opmode == DECRYPT_MODE && !setup.padding().equals("NoPadding");
    int held = setup.steals() ? block + 1 : unpads ? block : 0;
    return Math.max(0, inputBytes - held) / unit * unit;
  }

  @Tag("once")
  @Property(seed = SEED, tries = 20)
  void releasesAsMuchAsSunJceAtEachUpdate(@ForAll("scripts") List<Call> script) throws Exception {
    for (String mode : List.of("CBC", "PCBC", "CFB", "CFB24", "OFB", "OFB8", "CTR", "CTS")) {
      for (String padding : mode.startsWith("CT") ? List.of("NoPadding") : SUN_PADDINGS) {
        for (int opmode : new int[] {ENCRYPT_MODE, DECRYPT_MODE}) {
          CipherCase setup = CipherCase.of("DES", mode, padding, 8, 0);
          Cipher ours = setup.start(opmode, 1);
          Cipher peer = setup.start(SUN, "DES", opmode, 1);
          for (Call call : script) {
            byte[] piece = randomBytes(2, call.size());
            assertArrayEquals(peer.update(piece), ours.update(piece), setup.toString());
          }
        }
      }
    }
  }

  private static void giveAad(Cipher cipher, CipherCase setup, long seed) {
    if (setup.tagBytes() > 0) {
      byte[] aad = aad(seed);
      int split = aad.length / 3;
      cipher.updateAAD(aad, 0, split);
      cipher.updateAAD(ByteBuffer.wrap(aad, split, aad.length - split).asReadOnlyBuffer());
    }
  }

  private static byte[] aad(long seed) {
    return randomBytes(seed + 2, 1 + Math.floorMod(seed, 70));
  }

  private static byte[] message(CipherCase setup, List<Call> script, long seed) {
    int length = setup.validLength(script.stream().mapToInt(Call::size).sum());
    byte[] message = randomBytes(seed + 3, length);
    // Padding with zeros or spaces would take those of the message with it.
    for (int i = 0; i < length; i++) {
      message[i] |= (byte) (message[i] == 0 || message[i] == ' ' ? 1 : 0);
    }
    return message;
  }

  private static List<Algorithm> find(String... names) {
    return Arrays.stream(names).map(name -> Catalog.find(name).orElseThrow()).toList();
  }
}
