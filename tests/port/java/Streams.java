import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Streams {
  static class Player {
    final String name;
    final int score;
    Player(String name) { this.name = name; score = name.length(); }
    int getScore() { return score; }
    String getName() { return name; }
    public String toString() { return name; }
  }
  static class ByName implements Comparator<Player> {
    public int compare(Player a, Player b) { return a.name.compareTo(b.name); }
  }

  public static void main(String[] args) {
    List<Player> players = Stream.of("Zoe", "Anna", "Bo", "Max").map(Player::new).collect(Collectors.toList());
    System.out.println(players.stream().filter(p -> p.score > 2).map(Player::getName).collect(Collectors.joining(", ")));
    System.out.println(players.stream().mapToInt(Player::getScore).sum() / 5 + " " + players.stream().mapToInt(p -> p.score).average().orElse(0));
    System.out.println(players.stream().max(Comparator.comparingInt(Player::getScore)).get().name + players.stream().anyMatch(p -> p.score == 2));
    players.sort(Comparator.comparing(Player::getScore).reversed());
    System.out.println(players);
    players.sort(Comparator.comparingInt((Player p) -> p.score).thenComparing(Player::getName));
    System.out.println(players + " " + players.stream().sorted(new ByName()).limit(2).toList());
    Collections.sort(players, (a, b) -> { int order = b.name.compareTo(a.name); return order; });
    players.forEach(System.out::print);
    players.forEach(p -> { if (p.score > 3) return; System.out.print(p.score); });
    System.out.println(players.stream().collect(Collectors.groupingBy(Player::getScore, Collectors.counting())));
    Map<String, Integer> byName = players.stream().collect(Collectors.toMap(p -> p.name, Player::getScore));
    System.out.println(byName + Collections.max(byName.entrySet(), Map.Entry.comparingByValue()).getKey());
    System.out.println(IntStream.rangeClosed(1, 6).map(n -> n * n).filter(n -> n % 2 == 0).mapToObj(n -> "#" + n / 3).toList());
    System.out.println(players.stream().map(p -> p.score).distinct().sorted().map(String::valueOf).collect(Collectors.toList()));
    Optional<Player> first = players.stream().filter(p -> p.score > 9).findFirst();
    System.out.println(first.isPresent() + first.map(Player::getName).orElse("nobody") + Arrays.stream(new int[] {3, 8}).max().getAsInt());
    Function<Integer, Integer> half = n -> n / 2;
    BiFunction<Integer, Integer, Integer> add = Integer::sum;
    Supplier<List<String>> fresh = ArrayList::new;
    Predicate<String> empty = String::isEmpty;
    System.out.println(half.andThen(half).apply(-9) + " " + add.apply(1, 2) + fresh.get() + empty.negate().test(""));
    System.out.println(Stream.of(List.of(1, 2), List.of(3)).flatMap(List::stream).reduce(0, (a, b) -> a + b) + " " + players.stream().count());
  }
}
