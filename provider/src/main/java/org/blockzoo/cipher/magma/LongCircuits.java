package org.blockzoo.cipher.magma;

/**
 * The round function as logic on slices of one long. Each S-box loads and stores its own slices.
 *
 * <p>This file is written by {@code MagmaWiring}, in src/tools. Do not edit it.
 */
final class LongCircuits {
  private LongCircuits() {}

  static void round(long[] l, long[] r, long[] carry, byte[] k) {
    s1AndS2(l, r, carry, k);
    s3AndS4(l, r, carry, k);
    s5AndS6(l, r, carry, k);
    s7AndS8(l, r, carry, k);
  }

  /** S1 in 15 gates, and S2 in 16 gates. */
  private static void s1AndS2(long[] l, long[] r, long[] carry, byte[] k) {
    {
      long r0 = r[0];
      long x4 = r0 ^ k[31];
      long c1 = r0 & k[31];
      long r1 = r[1];
      long p1 = r1 ^ k[30];
      long x3 = p1 ^ c1;
      long c2 = (r1 & k[30]) | (p1 & c1);
      long r2 = r[2];
      long p2 = r2 ^ k[29];
      long x2 = p2 ^ c2;
      long c3 = (r2 & k[29]) | (p2 & c2);
      long r3 = r[3];
      long p3 = r3 ^ k[28];
      long x1 = p3 ^ c3;
      carry[0] = (r3 & k[28]) | (p3 & c3);
      long t1 = x1 ^ x3;
      long t2 = x1 ^ x2;
      long t3 = (x3 & t1) ^ x4;
      long t4 = t2 ^ t3;
      long t5 = ~(t1 | t4);
      long t6 = t5 ^ t2;
      l[14] ^= t6;
      long t7 = t4 & ~x2;
      l[13] ^= t7 | t5;
      long t8 = (t3 & ~t7) ^ x3;
      l[12] ^= t2 ^ t8;
      l[11] ^= (t8 & ~t6) ^ x3;
    }
    {
      long c4 = carry[0];
      long r4 = r[4];
      long p4 = r4 ^ k[27];
      long x4 = p4 ^ c4;
      long c5 = (r4 & k[27]) | (p4 & c4);
      long r5 = r[5];
      long p5 = r5 ^ k[26];
      long x3 = p5 ^ c5;
      long c6 = (r5 & k[26]) | (p5 & c5);
      long r6 = r[6];
      long p6 = r6 ^ k[25];
      long x2 = p6 ^ c6;
      long c7 = (r6 & k[25]) | (p6 & c6);
      long r7 = r[7];
      long p7 = r7 ^ k[24];
      long x1 = p7 ^ c7;
      carry[0] = (r7 & k[24]) | (p7 & c7);
      long t1 = x3 ^ x2;
      long t2 = ~x4;
      long t3 = x2 ^ t2;
      long t4 = t1 & ~t3;
      long t5 = t4 ^ x4;
      l[18] ^= t5;
      long t6 = x1 & ~t5;
      long t7 = x3 | t2;
      long t8 = x1 ^ t3;
      long t9 = (t7 | t8) ^ t1;
      l[17] ^= t6 ^ t9;
      l[16] ^= (t7 ^ (t8 & ~t6)) ^ t2;
      l[15] ^= (t9 & ~t8) | t4;
    }
  }

  /** S3 in 16 gates, and S4 in 15 gates. */
  private static void s3AndS4(long[] l, long[] r, long[] carry, byte[] k) {
    {
      long c8 = carry[0];
      long r8 = r[8];
      long p8 = r8 ^ k[23];
      long x4 = p8 ^ c8;
      long c9 = (r8 & k[23]) | (p8 & c8);
      long r9 = r[9];
      long p9 = r9 ^ k[22];
      long x3 = p9 ^ c9;
      long c10 = (r9 & k[22]) | (p9 & c9);
      long r10 = r[10];
      long p10 = r10 ^ k[21];
      long x2 = p10 ^ c10;
      long c11 = (r10 & k[21]) | (p10 & c10);
      long r11 = r[11];
      long p11 = r11 ^ k[20];
      long x1 = p11 ^ c11;
      carry[0] = (r11 & k[20]) | (p11 & c11);
      long t1 = x3 ^ x1;
      long t2 = x3 & ~x2;
      long t3 = x1 ^ x4;
      long t4 = (x3 & ~t3) ^ x2;
      long t5 = t2 ^ t4;
      long t6 = ~t4 & ~t1;
      long t7 = (t3 & ~t6) ^ t2;
      long t8 = t7 ^ (t6 ^ x1);
      long t9 = t1 ^ (t5 | t8);
      l[22] ^= (t9 & ~x4) ^ t5;
      l[21] ^= t7;
      l[20] ^= t9;
      l[19] ^= t8;
    }
    {
      long c12 = carry[0];
      long r12 = r[12];
      long p12 = r12 ^ k[19];
      long x4 = p12 ^ c12;
      long c13 = (r12 & k[19]) | (p12 & c12);
      long r13 = r[13];
      long p13 = r13 ^ k[18];
      long x3 = p13 ^ c13;
      long c14 = (r13 & k[18]) | (p13 & c13);
      long r14 = r[14];
      long p14 = r14 ^ k[17];
      long x2 = p14 ^ c14;
      long c15 = (r14 & k[17]) | (p14 & c14);
      long r15 = r[15];
      long p15 = r15 ^ k[16];
      long x1 = p15 ^ c15;
      carry[0] = (r15 & k[16]) | (p15 & c15);
      long t1 = x4 ^ (x3 & ~x2);
      long t2 = t1 ^ x1;
      long t3 = t1 ^ x2;
      long t4 = (x2 & ~t2) ^ x3;
      long t5 = t1 ^ (t2 | (t3 | t4));
      long t6 = (~t5 | t2) ^ t3;
      long t7 = t4 ^ t5;
      l[26] ^= (t6 | t7) ^ t2;
      l[25] ^= t6;
      l[24] ^= t7;
      l[23] ^= t5;
    }
  }

  /** S5 in 15 gates, and S6 in 15 gates. */
  private static void s5AndS6(long[] l, long[] r, long[] carry, byte[] k) {
    {
      long c16 = carry[0];
      long r16 = r[16];
      long p16 = r16 ^ k[15];
      long x4 = p16 ^ c16;
      long c17 = (r16 & k[15]) | (p16 & c16);
      long r17 = r[17];
      long p17 = r17 ^ k[14];
      long x3 = p17 ^ c17;
      long c18 = (r17 & k[14]) | (p17 & c17);
      long r18 = r[18];
      long p18 = r18 ^ k[13];
      long x2 = p18 ^ c18;
      long c19 = (r18 & k[13]) | (p18 & c18);
      long r19 = r[19];
      long p19 = r19 ^ k[12];
      long x1 = p19 ^ c19;
      carry[0] = (r19 & k[12]) | (p19 & c19);
      long t1 = x2 & ~x3;
      long t2 = x4 ^ t1;
      l[30] ^= t2;
      long t3 = ~x1;
      long t4 = x4 ^ t3;
      long t5 = ((t4 & ~x3) | t2) ^ x2;
      long t6 = ((t2 & ~t3) | t5) ^ x3;
      long t7 = t4 ^ ((t1 ^ t6) & t2);
      l[29] ^= t7;
      l[28] ^= t5 ^ (t6 & ~t7);
      l[27] ^= t6;
    }
    {
      long c20 = carry[0];
      long r20 = r[20];
      long p20 = r20 ^ k[11];
      long x4 = p20 ^ c20;
      long c21 = (r20 & k[11]) | (p20 & c20);
      long r21 = r[21];
      long p21 = r21 ^ k[10];
      long x3 = p21 ^ c21;
      long c22 = (r21 & k[10]) | (p21 & c21);
      long r22 = r[22];
      long p22 = r22 ^ k[9];
      long x2 = p22 ^ c22;
      long c23 = (r22 & k[9]) | (p22 & c22);
      long r23 = r[23];
      long p23 = r23 ^ k[8];
      long x1 = p23 ^ c23;
      carry[0] = (r23 & k[8]) | (p23 & c23);
      long t1 = x3 ^ x1;
      long t2 = t1 ^ x2;
      long t3 = x4 ^ (x1 & ~t2);
      long t4 = x3 ^ t3;
      long t5 = t4 & x2;
      long t6 = (t2 | t5) ^ t3;
      l[2] ^= t6;
      long t7 = (t4 | ~x3) ^ t1;
      l[1] ^= t4 ^ (t7 & ~t6);
      long t8 = t1 ^ t5;
      l[0] ^= t8;
      l[31] ^= t8 ^ t7;
    }
  }

  /** S7 in 16 gates, and S8 in 16 gates. */
  private static void s7AndS8(long[] l, long[] r, long[] carry, byte[] k) {
    {
      long c24 = carry[0];
      long r24 = r[24];
      long p24 = r24 ^ k[7];
      long x4 = p24 ^ c24;
      long c25 = (r24 & k[7]) | (p24 & c24);
      long r25 = r[25];
      long p25 = r25 ^ k[6];
      long x3 = p25 ^ c25;
      long c26 = (r25 & k[6]) | (p25 & c25);
      long r26 = r[26];
      long p26 = r26 ^ k[5];
      long x2 = p26 ^ c26;
      long c27 = (r26 & k[5]) | (p26 & c26);
      long r27 = r[27];
      long p27 = r27 ^ k[4];
      long x1 = p27 ^ c27;
      carry[0] = (r27 & k[4]) | (p27 & c27);
      long t1 = x3 ^ x4;
      long t2 = x1 ^ t1;
      long t3 = t1 ^ (t2 | x2);
      long t4 = (t2 | x1) ^ x4;
      l[6] ^= ~(t3 ^ t4);
      long t5 = x2 | t4;
      l[5] ^= t1 ^ t5;
      long t6 = x2 ^ t2;
      l[4] ^= t6 ^ (x3 & t3);
      l[3] ^= (x1 & t4) | (t5 & ~t6);
    }
    {
      long c28 = carry[0];
      long r28 = r[28];
      long p28 = r28 ^ k[3];
      long x4 = p28 ^ c28;
      long c29 = (r28 & k[3]) | (p28 & c28);
      long r29 = r[29];
      long p29 = r29 ^ k[2];
      long x3 = p29 ^ c29;
      long c30 = (r29 & k[2]) | (p29 & c29);
      long r30 = r[30];
      long p30 = r30 ^ k[1];
      long x2 = p30 ^ c30;
      long c31 = (r30 & k[1]) | (p30 & c30);
      long r31 = r[31];
      long p31 = r31 ^ k[0];
      long x1 = p31 ^ c31;
      long t1 = x1 ^ x4;
      long t2 = x3 & ~t1;
      long t3 = ~t2;
      long t4 = (t3 ^ x2) & ~(x4 ^ t3);
      long t5 = t1 & ~t4;
      long t6 = (x3 ^ t5) & ~x2;
      l[10] ^= x1 ^ (t2 | t6);
      l[9] ^= (x4 & ~x3) | t6;
      l[8] ^= t4 ^ x3;
      l[7] ^= (t3 & ~x2) ^ t5;
    }
  }
}
