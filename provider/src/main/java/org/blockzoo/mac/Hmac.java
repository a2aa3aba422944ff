package org.blockzoo.mac;

import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Optional;
import org.blockzoo.hash.Digest;
import org.blockzoo.hash.Hash;

/** HMAC (RFC 2104). The padded keys are hashed once, which halves the work of PBKDF2. */
public final class Hmac implements MacFunction {
  private static final int INNER_PAD = 0x36;
  private static final int OUTER_PAD = 0x5c;

  // The hashes just after each padded key. They never change, so copies share them.
  private final Hash innerStart;
  private final Hash outerStart;

  private final byte[] key;
  private final Hash running;

  /** Takes a key of any length, and copies it. */
  public Hmac(Digest digest, byte[] key) {
    this.key = key.clone();
    running = digest.newHash();
    byte[] shortKey = key;
    if (key.length > digest.blockBytes()) {
      running.update(key, 0, key.length);
      shortKey = running.digest();
    }
    innerStart = afterPaddedKey(digest, shortKey, INNER_PAD);
    outerStart = afterPaddedKey(digest, shortKey, OUTER_PAD);
    reset();
  }

  private Hmac(Hmac original) {
    key = original.key;
    innerStart = original.innerStart;
    outerStart = original.outerStart;
    running = original.running.copy();
  }

  private Hash afterPaddedKey(Digest digest, byte[] key, int pad) {
    byte[] block = Arrays.copyOf(key, digest.blockBytes());
    for (int i = 0; i < block.length; i++) {
      block[i] ^= (byte) pad;
    }
    Hash hash = running.copy();
    hash.update(block, 0, block.length);
    hash.prepareToBeRestored();
    Arrays.fill(block, (byte) 0);
    return hash;
  }

  public boolean hasKey(byte[] other) {
    return MessageDigest.isEqual(other, key);
  }

  @Override
  public int macBytes() {
    return running.digestBytes();
  }

  @Override
  public void update(byte[] in, int inOff, int length) {
    running.update(in, inOff, length);
  }

  @Override
  public void finishInto(byte[] tag) {
    running.digestInto(tag);
    running.restore(outerStart);
    running.update(tag, 0, tag.length);
    running.digestInto(tag);
    reset();
  }

  @Override
  public void reset() {
    running.restore(innerStart);
  }

  @Override
  public Optional<MacFunction> copy() {
    return Optional.of(new Hmac(this));
  }
}
