import java.util.Timer;
import java.util.TimerTask;

public class Threads implements Runnable {
  volatile boolean done;
  int total;

  static void pause(int ms) {
    try { Thread.sleep(ms); } catch (InterruptedException e) { System.out.println("interrupted"); }
  }

  synchronized void slowAdd() { int seen = total; pause(5); total = seen + 1; }
  public void run() { slowAdd(); }

  static class Sleeper extends Thread { public void run() { pause(60000); } }

  void go() throws InterruptedException {
    Thread a = new Thread(this), b = new Thread(() -> slowAdd());
    Thread c = new Thread() { public void run() { slowAdd(); } };
    a.start(); b.start(); c.start();
    a.join(); b.join(); c.join();
    System.out.println(total + " " + a.isAlive());
    new Thread(() -> { pause(5); done = true; }).start();
    while (!done) {}
    Sleeper sleeper = new Sleeper();
    sleeper.start();
    sleeper.interrupt();
    sleeper.join();
    Timer timer = new Timer();
    synchronized (this) {
      timer.schedule(new TimerTask() {
        int ticks;
        public void run() {
          System.out.print(++ticks);
          if (ticks == 3) synchronized (Threads.this) { cancel(); Threads.this.notifyAll(); }
        }
      }, 1, 2);
      wait();
    }
    timer.cancel();
    System.out.println("end");
  }

  public static void main(String[] args) throws Exception { new Threads().go(); }
}
