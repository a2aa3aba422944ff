package org.blockzoo.cli.evidence;

/**
 * What a judge has to know of a cipher and its mode.
 *
 * @param areWhole whether the mode takes only whole blocks
 */
public record Blocks(int bytes, boolean areWhole, IvReach ivReach) {
  /** What a wrong IV does to the plaintext. */
  public enum IvReach {
    /** There is no IV, so equal blocks stay equal even under a wrong key. */
    NONE,
    /** It changes the first block, and only a little if it is nearly right. */
    FIRST_BITS,
    /** It makes noise of the first block. */
    FIRST_BLOCK,
    EVERYTHING
  }

  public boolean ivSpoilsOnlyTheStart() {
    return ivReach == IvReach.FIRST_BITS || ivReach == IvReach.FIRST_BLOCK;
  }
}
