package org.blockzoo.kernel;

import java.util.Random;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Kernel;
import org.blockzoo.kernel.KernelList.Entry;
import org.blockzoo.kernel.KernelList.Progress;
import org.jspecify.annotations.Nullable;

/** The rule by which a call's length and the backend choose a kernel. */
final class ChoosingCipher<C extends BlockCipher> implements BlockCipher {
  private final KernelList<C> list;
  private final Backend backend;
  private final C basic;
  private final int blockBytes;

  // Each is made on its first call, so that short messages need no buffers.
  private @Nullable Kernel bulk;
  private @Nullable Kernel vector;

  ChoosingCipher(KernelList<C> list, Backend backend, C basic) {
    this.list = list;
    this.backend = backend;
    this.basic = basic;
    this.blockBytes = basic.blockBytes();
  }

  @Override
  public int blockBytes() {
    return blockBytes;
  }

  @Override
  public int batchBytes() {
    return list.batchBytes;
  }

  @Override
  public boolean gainsFromWholeBatches() {
    return vector != null || (list.bulk != null && list.bulk.needsC2());
  }

  @Override
  public BlockCipher rekeyed(byte[] key) {
    ChoosingCipher<C> next = new ChoosingCipher<>(list, backend, list.keySchedule.apply(key));
    next.bulk = bulk != null && bulk.adoptKeyOf(next.basic) ? bulk : null;
    next.vector = vector != null && vector.adoptKeyOf(next.basic) ? vector : null;
    bulk = null;
    vector = null;
    return next;
  }

  @Override
  public void encrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    if (blocks * blockBytes < list.minBytes) {
      basic.encrypt(in, inOff, out, outOff, blocks);
    } else {
      choose(list.encryption, blocks).encrypt(in, inOff, out, outOff, blocks);
    }
  }

  @Override
  public void decrypt(byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    if (blocks * blockBytes < list.minBytes) {
      basic.decrypt(in, inOff, out, outOff, blocks);
    } else {
      choose(list.decryption, blocks).decrypt(in, inOff, out, outOff, blocks);
    }
  }

  @Override
  public void encryptChain(byte[] state, byte[] in, int inOff, byte[] out, int outOff, int blocks) {
    basic.encryptChain(state, in, inOff, out, outOff, blocks);
  }

  private Kernel choose(Progress progress, int blocks) {
    int bytes = blocks * blockBytes;
    if (list.vector != null && bytes >= list.vector.minBytes() && usesVector(progress, bytes)) {
      list.vector.blocks().add(blocks);
      return vector(list.vector);
    }
    if (list.bulk != null
        && bytes >= list.bulk.minBytes()
        && usesBulk(list.bulk, progress, bytes)) {
      list.bulk.blocks().add(blocks);
      return bulk(list.bulk);
    }
    list.basicBlocks.add(blocks);
    return basic;
  }

  private boolean usesVector(Progress progress, int bytes) {
    if (backend != Backend.AUTO || list.vector == null) {
      return backend == Backend.VECTOR;
    }
    Entry<C> entry = list.vector;
    boolean reachesRival = list.bulk == null || bytes >= list.bulk.minBytes();
    if (reachesRival && progress.trial().claimsTurn(bytes) && VectorGate.HAS_C2) {
      Kernel rival = list.bulk == null ? basic : bulk(list.bulk);
      byte[] batch = newBatch();
      progress
          .trial()
          .takeTurn(
              () -> rehearse(rival, progress, batch),
              () -> rehearse(vector(entry), progress, batch),
              VectorGate::isWorthTrying);
    }
    return progress.trial().hasWon();
  }

  private boolean usesBulk(Entry<C> entry, Progress progress, int bytes) {
    if (!entry.needsC2() || backend == entry.name() || backend == Backend.BASIC) {
      return backend != Backend.BASIC;
    }
    WarmUp.Step step = VectorGate.HAS_C2 ? progress.warmUp().next(bytes) : WarmUp.Step.BASIC;
    if (step == WarmUp.Step.REHEARSAL) {
      rehearse(bulk(entry), progress, new byte[list.batchBytes]);
    }
    return step == WarmUp.Step.LOOPS;
  }

  /** Blocks that were all alike would flatter a kernel that looks up tables. */
  private byte[] newBatch() {
    byte[] batch = new byte[list.batchBytes];
    new Random(0).nextBytes(batch);
    return batch;
  }

  /** Runs a batch that belongs to no caller, and returns the nanoseconds that it took. */
  private long rehearse(Kernel kernel, Progress progress, byte[] batch) {
    long start = System.nanoTime();
    if (progress.encrypts()) {
      kernel.encrypt(batch, 0, batch, 0, batch.length / blockBytes);
    } else {
      kernel.decrypt(batch, 0, batch, 0, batch.length / blockBytes);
    }
    return System.nanoTime() - start;
  }

  private Kernel bulk(Entry<C> entry) {
    if (bulk == null) {
      bulk = entry.factory().apply(basic);
    }
    return bulk;
  }

  private Kernel vector(Entry<C> entry) {
    if (vector == null) {
      vector = entry.factory().apply(basic);
    }
    return vector;
  }
}
