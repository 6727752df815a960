import java.util.*;

public class Loops {
  int limit = 3;
  List<Integer> queue = new ArrayList<>(List.of(1, 2, 3, 4));

  void shrink() { limit--; }
  int size() { return queue.size(); }

  void go() {
    for (int i = 10; i >= 0; i -= 3) System.out.print(i + " ");
    for (int i = 0; i < limit; i++) { shrink(); System.out.print(i); }
    for (int i = 0; i < size(); i++) System.out.print(queue.remove(0));
    for (int i = 0; i < queue.size(); i++) if (queue.size() < 4) queue.add(i);
    System.out.println(queue);
    for (int i = 0; i < 6; i++) { if (i == 1) i += 2; if (i == 4) continue; System.out.print(i); }
    for (int a = 0, b = 9; a < b; a++, b -= 2) { if (a == 1) continue; System.out.print(a + "" + b); }
    for (double x = 0; x < 1; x += 0.25) System.out.print(x);
    for (int i = 1; i < 50; i *= 3) System.out.print(i);
    for (int i = 0; i < 2.5; i++) System.out.print(i);
    int k, m;
    for (k = 0; k < 3; k++) ;
    for (m = 0; m < 2; m++) System.out.print(m);
    System.out.println(k);
    do { k--; if (k == 1) continue; System.out.print(k); } while (k > 0);
    for (;;) { if (++k > 2) break; }
    outer:
    for (int i = 0, step = 1; i < 4; i += step) {
      for (int j = 0; j < 4; j++) {
        while (true) {
          if (j == 2) continue outer;
          if (i == 3) break outer;
          break;
        }
        System.out.print(" " + i + j);
      }
      System.out.print("never");
    }
    found: {
      if (k > 0) break found;
      System.out.print("never");
    }
    int[][] rows = {{1, 2}, {3}, {}};
    for (int i = 0; i < rows.length; i++)
      for (int j = 0; j < rows[i].length; j++) System.out.print(rows[i][j]);
    for (int i = 0; i < 2; i++)
      new Runnable() { public void run() { for (int i = 0; i < 2; i++) System.out.print(i); } }.run();
    int n = 5;
    for (int i = 0; i < n; i++) n--;
    System.out.println(n);
  }

  public static void main(String[] args) { new Loops().go(); }
}
