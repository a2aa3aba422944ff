package org.blockzoo.kernel;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import org.blockzoo.core.Backend;
import org.blockzoo.core.BlockCipher;
import org.blockzoo.core.Kernel;
import org.blockzoo.core.Kernels;
import org.jspecify.annotations.Nullable;

/**
 * A cipher's kernels. The basic one expands the key, and runs chains and short calls. Long calls go
 * to a bulk kernel or a vector kernel, which are made from it when they are first needed.
 *
 * @param <C> the basic kernel
 */
public final class KernelList<C extends BlockCipher> implements Kernels {
  record Entry<C>(
      Backend name, int minBytes, boolean needsC2, Function<C, Kernel> factory, LongAdder blocks) {}

  /** What the JVM has settled for one direction. Each is compiled on its own. */
  record Progress(boolean encrypts, WarmUp warmUp, VectorTrial trial) {}

  final int batchBytes;
  final @Nullable Entry<C> bulk;
  final @Nullable Entry<C> vector;

  /** Shorter calls can only go to the basic kernel, and are not counted. */
  final int minBytes;

  final LongAdder basicBlocks = new LongAdder();
  final Progress encryption;
  final Progress decryption;
  final Function<byte[], C> keySchedule;

  private KernelList(
      Function<byte[], C> keySchedule,
      int batchBytes,
      @Nullable Entry<C> bulk,
      @Nullable Entry<C> vector) {
    this.keySchedule = keySchedule;
    this.batchBytes = batchBytes;
    this.bulk = bulk;
    this.vector = vector;
    minBytes =
        Math.min(
            bulk == null ? batchBytes : bulk.minBytes(),
            vector == null ? batchBytes : vector.minBytes());
    encryption = new Progress(true, new WarmUp(batchBytes), new VectorTrial(batchBytes));
    decryption = new Progress(false, new WarmUp(batchBytes), new VectorTrial(batchBytes));
  }

  /**
   * Starts a list with its basic kernel.
   *
   * @param batchBytes the length of call at which the other kernels reach their speed, in whole
   *     blocks
   */
  public static <C extends BlockCipher> KernelList<C> of(
      Function<byte[], C> keySchedule, int batchBytes) {
    return new KernelList<>(keySchedule, batchBytes, null, null);
  }

  /**
   * Adds a bulk kernel that is faster under any compiler.
   *
   * @param minBytes the shortest call that repays making the kernel
   */
  public KernelList<C> with(Backend name, int minBytes, Function<C, Kernel> factory) {
    return withBulk(new Entry<>(name, minBytes, false, factory, new LongAdder()));
  }

  /** Adds a bulk kernel that is faster only once C2 has vectorised its loops. */
  public KernelList<C> withC2(Backend name, int minBytes, Function<C, Kernel> factory) {
    return withBulk(new Entry<>(name, minBytes, true, factory, new LongAdder()));
  }

  private KernelList<C> withBulk(Entry<C> entry) {
    return new KernelList<>(keySchedule, batchBytes, entry, vector);
  }

  /**
   * Ends the list with a kernel that needs the Vector API. The factory must be a lambda: a
   * reference to the constructor would load the kernel's class at once, even on a JVM without the
   * module.
   */
  public Kernels withVector(int minBytes, Function<C, Kernel> factory) {
    Entry<C> entry = new Entry<>(Backend.VECTOR, minBytes, true, factory, new LongAdder());
    return new KernelList<>(keySchedule, batchBytes, bulk, entry);
  }

  @Override
  public BlockCipher newCipher(byte[] key, Backend backend) {
    if (backend == Backend.VECTOR && vector != null) {
      VectorGate.require();
    }
    return new ChoosingCipher<>(this, backend, keySchedule.apply(key));
  }

  /** One named kernel on its own, for the tests that hold each to the contract. */
  public Kernel newKernel(String name, byte[] key) {
    C basic = keySchedule.apply(key);
    return name.equals(BASIC)
        ? basic
        : Objects.requireNonNull(name.equals(VECTOR) ? vector : bulk).factory().apply(basic);
  }

  @Override
  public Map<String, Long> blocksByKernel() {
    Map<String, Long> blocks = new LinkedHashMap<>(Map.of(BASIC, basicBlocks.sum()));
    if (bulk != null) {
      blocks.put(bulk.name().toString(), bulk.blocks().sum());
    }
    if (vector != null) {
      blocks.put(VECTOR, vector.blocks().sum());
    }
    return blocks;
  }
}
