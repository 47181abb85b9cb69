package org.areaembed.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.areaembed.AreaEmbedException;
import org.areaembed.Progress;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
    /** A method as a user would write one. */
    private static final class Steps extends Computation<Steps> {
        void run(String task, int steps, Runnable step) {
            compute(() -> {
                inParallel(task, steps, index -> step.run());
                return steps;
            });
        }
    }

    private final Set<Thread> used = ConcurrentHashMap.newKeySet();
    private final List<String> heard = new ArrayList<>();
    private final Progress listener = (task, done, total) -> heard.add(task + " " + done + "/" + total);

    @AfterEach
    void forgetTheProperty() {
        System.clearProperty("areaembed.threads");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void nestedWorkThatAsksForMoreStaysWithinTheLimit(int threads) {
        Pipeline.create().threads(threads).run(this::nestedWork);
        assertThat(used).hasSizeLessThanOrEqualTo(threads).contains(Thread.currentThread());
    }

    @Test
    void theSystemPropertyIsSuchALimit() {
        System.setProperty("areaembed.threads", "1");
        nestedWork();
        assertThat(used).containsExactly(Thread.currentThread());
        System.setProperty("areaembed.threads", "two");
        assertThatThrownBy(this::nestedWork).hasMessageContainingAll("areaembed.threads", "\"two\"");
    }

    @Test
    void aMethodCanLowerTheLimit() {
        Pipeline.create().threads(4).run(() -> new Steps().threads(1).run("a", 20, this::step));
        assertThat(used).containsExactly(Thread.currentThread());
    }

    @Test
    void allThreadsAreUsedAgainAfterAFailure() {
        CyclicBarrier allAtOnce = new CyclicBarrier(3);
        Pipeline.create().threads(3).run(() -> {
            assertThatThrownBy(() -> new Steps().run("a", 9, () -> {
                        throw new AreaEmbedException("planted");
                    }))
                    .hasMessage("planted");
            new Steps().run("b", 3, () -> {
                assertThatCode(() -> allAtOnce.await(20, TimeUnit.SECONDS)).doesNotThrowAnyException();
                step();
            });
        });
        assertThat(used).hasSize(3);
    }

    @Test
    void theListenerHearsEachMethodButNotTheMethodsWithinIt() {
        Pipeline.create().threads(1).progress(listener).run(() -> {
            new Steps().run("outer", 2, () -> new Steps().run("inner", 2, () -> {}));
            new Steps().progress(Progress.silent()).run("hushed", 1, () -> {});
            new Steps().run("next", 1, () -> {});
        });
        assertThat(heard).containsExactly("outer 0/2", "outer 1/2", "outer 2/2", "next 0/1", "next 1/1");
    }

    @Test
    void nothingOutlastsTheBlock() {
        Pipeline.create().progress(listener).run(() -> {});
        new Steps().run("later", 2, () -> {});
        assertThat(heard).isEmpty();
    }

    @Test
    void aSetterLeavesTheOriginalAlone() {
        Pipeline plain = Pipeline.create();
        assertThat(plain.threads(2)).hasToString("Pipeline(threads=2)");
        assertThat(plain).hasToString("Pipeline()");
        assertThatThrownBy(() -> plain.threads(0)).hasMessage("threads must be at least 1, but is 0");
    }

    private void nestedWork() {
        new Steps().threads(8).run("outer", 6, () -> new Steps().threads(8).run("inner", 6, this::step));
    }

    private void step() {
        used.add(Thread.currentThread());
        LockSupport.parkNanos(1_000_000);
    }
}
