import java.util.*;

public class Chance {
  public static void main(String[] args) {
    Random random = new Random(30006);
    System.out.println(random.nextInt(10) + " " + random.nextInt(16) + " " + random.nextInt() + " " + random.nextLong());
    System.out.println(random.nextDouble() + " " + random.nextBoolean() + " " + random.nextFloat());
    random.setSeed(-1);
    System.out.printf("%.9f %.9f%n", random.nextGaussian(), random.nextGaussian());
    List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6, 7));
    Collections.shuffle(cards, random);
    System.out.println(cards + " " + random.nextInt(1500000000) + " " + random.nextInt(1500000000));
  }
}
