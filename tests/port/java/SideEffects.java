import java.util.*;

public class SideEffects {
  int count;
  static int calls;
  int[] cells = new int[6];

  static int next() { return ++calls; }
  int peek(int given) { return given * 100 + count; }
  int take() { return count++; }

  void go() {
    int i = 0, j;
    cells[i++] = 5;
    cells[i++] = i;
    cells[++i] = i++ + i--;
    cells[next()] = next();
    cells[next()] += 10;
    System.out.println(Arrays.toString(cells) + i);
    i = j = 3;
    i = i++ + ++j;
    System.out.println(i + " " + j + " " + peek(count++) + " " + peek(++count) + " " + count);
    System.out.println(peek(count++));
    if (i > 100 && j++ > 0 || count++ > 100) System.out.println("never");
    System.out.println(j + " " + count + " " + take() + take());
    while (j-- > 2) System.out.print(j);
    while (--count > 3) System.out.print(count);
    while ((i = next()) < 6) System.out.print(i);
    if (++i >= 7) i = 0;
    int old = cells[0]--;
    boolean flag;
    if (flag = old > 0) System.out.println(" " + flag + old + cells[0] + i + j);
    System.out.println(flag ? cells[1]++ : cells[2]++);
    List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
    list.set(i++, i++);
    System.out.println(list + " " + cells[1] + i);
    int k = 0;
    k += k++ + 2;
    System.out.println(k);
  }

  public static void main(String[] args) { new SideEffects().go(); }
}
