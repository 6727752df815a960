import java.util.concurrent.*;
import java.util.concurrent.locks.*;

public class Pools {
  static int total;

  public static void main(String[] args) throws Exception {
    ExecutorService one = Executors.newSingleThreadExecutor();
    one.execute(() -> { rest(30); System.out.println("slow"); });
    one.submit(() -> System.out.println("quick"));
    one.shutdown();
    System.out.println(one.awaitTermination(5, TimeUnit.SECONDS));

    ExecutorService many = Executors.newFixedThreadPool(3);
    CountDownLatch done = new CountDownLatch(3);
    Lock lock = new ReentrantLock();
    for (int i = 0; i < 3; i++)
      many.execute(() -> {
        lock.lock();
        try { int seen = total; rest(5); total = seen + 1; } finally { lock.unlock(); }
        done.countDown();
      });
    done.await();
    many.shutdown();
    System.out.println(total);

    BlockingQueue<String> ticks = new LinkedBlockingQueue<>();
    ScheduledExecutorService clock = Executors.newScheduledThreadPool(1);
    clock.scheduleAtFixedRate(() -> ticks.add("tick"), 5, 5, TimeUnit.MILLISECONDS);
    System.out.println(ticks.take() + ticks.take());
    clock.shutdownNow();

    Semaphore ready = new Semaphore(0);
    Thread worker = new Thread(() -> { System.out.println(Thread.currentThread().getName() + Thread.interrupted()); ready.release(); }, "first");
    worker.setName(worker.getName() + " worker");
    worker.start();
    ready.acquire();
    System.out.println(ready.availablePermits());
  }

  static void rest(int ms) { try { Thread.sleep(ms); } catch (InterruptedException e) { } }
}
