package org.areaembed.spark;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.spark.TaskContext;
import org.apache.spark.TaskKilledException;
import org.areaembed.spark.SparkPosts.Step;
import org.areaembed.text.Posts;

/** Runs a partition's rows through some steps as Spark asks for output, which leaves in portions so that memory stays bounded. */
final class PartitionPass<T> implements Iterator<T> {
    /** Gathers the rows that come out of the steps. */
    interface Gatherer<T> {
        Posts.Sink sink();

        boolean isFull();

        List<T> drain();

        List<T> finish(Posts steps);
    }

    /** A source without rows of its own, which keeps the sink so that rows can be fed to it one at a time. */
    private static final class Inlet extends Posts {
        private Sink sink = (post, line) -> {};

        @Override
        public void scan(Sink given) {
            sink = given;
        }
    }

    private final Iterator<Entry> entries;
    private final Gatherer<T> gatherer;
    private final Inlet inlet = new Inlet();
    private final Posts steps;
    private final Map<String, byte[]> statesAtFirst;
    private final TaskContext task = TaskContext.get();
    private Iterator<T> portion = Collections.emptyIterator();
    private boolean isFinished;

    PartitionPass(Iterator<Entry> entries, List<Step> steps, Gatherer<T> gatherer) {
        this.entries = entries;
        this.gatherer = gatherer;
        Posts posts = inlet;
        for (Step step : steps) {
            posts = step.apply(posts);
        }
        this.steps = posts;
        this.steps.scan(gatherer.sink());
        this.statesAtFirst = Portability.statesOf(this.steps);
    }

    @Override
    public boolean hasNext() {
        while (!portion.hasNext() && !isFinished) {
            portion = Collections.emptyIterator();
            while (!gatherer.isFull() && entries.hasNext()) {
                if (task.isInterrupted()) {
                    throw new TaskKilledException();
                }
                entries.next().sendTo(inlet.sink);
            }
            isFinished = !entries.hasNext();
            if (isFinished) {
                Portability.requireUnchanged(steps, statesAtFirst);
            }
            portion = (isFinished ? gatherer.finish(steps) : gatherer.drain()).iterator();
        }
        return portion.hasNext();
    }

    @Override
    public T next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return portion.next();
    }
}
