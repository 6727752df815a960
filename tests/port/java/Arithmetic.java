public class Arithmetic {
  static final int TWO = 2;

  static int half(int n) { return n / TWO; }

  public static void main(String[] args) {
    int[] values = {7, -7, 0, 1, -1};
    for (int a : values)
      for (int b : new int[] {2, -2, 3})
        System.out.println(a / b + " " + a % b + " " + Math.floorMod(a, b) + " " + (a % b == 0));
    System.out.println(half(-5) + " " + 7 / 2 * 2.0 + " " + 7 / 2.0 + " " + -7.5 % 2);
    System.out.println((int) -3.9 + " " + (int) 3.9 + " " + (long) 1e12 + " " + (byte) 200 + " " + (short) 70000);
    System.out.println((int) 5000000000L + " " + (Integer.MAX_VALUE + 1) + " " + 0xFFFFFFFF + " " + 0x1F + " " + 017);
    System.out.println((5 & 3 | 8 ^ 2) + " " + (1 << 4) + " " + (-16 >> 2) + " " + (-16 >>> 28) + " " + ~5 + " " + (1 << 31));
    System.out.println((5 & 4) == 4 ^ true);
    int n = 10;
    n *= 1.55;
    n /= 2;
    n -= 0.5;
    n %= 4;
    double d = n, zero = 0;
    d /= 4;
    System.out.println(n + " " + d + " " + 1 / zero + " " + -1 / zero + " " + zero / zero);
    System.out.println(Math.round(2.5) + " " + Math.round(-2.5) + " " + Math.floor(2.7) + " " + (int) Math.ceil(2.1));
    System.out.println(Math.pow(2, 3) + " " + Math.max(1, 0.5) + " " + Math.abs(-3) + " " + Math.signum(-2.0));
    System.out.println(n > 0 ? 1 : 2.5);
    System.out.println(2 - (3 - 4) + " " + 2 * (3 + 4) + " " + -(-n) + " " + 100 / (5 / 2));
    int seed = 12345;
    seed = seed * 1103515245 + 7;
    System.out.println(seed);
    try {
      System.out.println(n / (n - n));
    } catch (ArithmeticException e) {
      System.out.println("by zero");
    }
  }
}
