package org.areaembed.spark;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkContext;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.SerializableConfiguration;
import org.apache.spark.util.TaskCompletionListener;
import org.areaembed.internal.access.Insides;
import org.areaembed.internal.io.Archives;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.posts.PostFiles;
import org.areaembed.internal.threads.Background;
import org.areaembed.internal.threads.BatchQueue;
import org.areaembed.internal.wording.Text;
import org.areaembed.text.FilePosts;
import org.areaembed.text.Posts;
import org.jspecify.annotations.Nullable;

/** Files on any of Hadoop's file systems, read by the library's own readers. A task reads whole files. */
final class FileSource implements PostSource {
    private static final long MOST_TASK_BYTES = 128 << 20;
    private static final Set<String> WORKING_FOLDERS = Set.of("_temporary", "_spark_metadata", "__MACOSX");

    private record HadoopFile(Path path, Configuration hadoop) implements PostFiles.Opener {
        @Override
        public InputStream open(int file) throws IOException {
            return path.getFileSystem(hadoop).open(path);
        }

        @Override
        public @Nullable InputStream openBeside(int file, String name) throws IOException {
            Path other = new Path(path.getParent(), name);
            FileSystem system = other.getFileSystem(hadoop);
            return system.exists(other) ? system.open(other) : null;
        }
    }

    private final SparkContext spark;
    private final String pattern;
    private final SparkPosts.Reading reading;
    private final SortedMap<String, Long> sizes = new TreeMap<>();

    FileSource(SparkContext spark, String pattern, SparkPosts.Reading reading) {
        this.spark = spark;
        this.pattern = pattern;
        this.reading = reading;
        if (pattern.contains("**")) {
            throw new IllegalArgumentException(
                    "Hadoop would match " + Text.quote(pattern)
                            + " at one depth only. Name the folder, which is read at every depth, or write one */ for each level.");
        }
        try {
            Path path = new Path(pattern);
            FileSystem system = path.getFileSystem(spark.hadoopConfiguration());
            FileStatus[] matches = system.globStatus(path);
            if (matches != null) {
                addAll(system, matches);
            }
        } catch (IOException e) {
            throw InputFile.failure(pattern, e);
        }
        PostFiles settings =
                Insides.convert(reading.apply(part(pattern, spark.hadoopConfiguration())), PostFiles.class);
        sizes.keySet().removeAll(settings.bystandersAmong(List.copyOf(sizes.keySet())));
        if (sizes.isEmpty()) {
            throw InputFile.unreadable(pattern, "no file is there.");
        }
    }

    @Override
    public Scan scan() {
        long taskBytes = Math.min(
                MOST_TASK_BYTES,
                sizes.values().stream().mapToLong(Long::longValue).sum() / (4L * spark.defaultParallelism()));
        List<SortedMap<Integer, String>> tasks = new ArrayList<>();
        int number = 0;
        long bytes = 0;
        for (Map.Entry<String, Long> file : sizes.entrySet()) {
            if (tasks.isEmpty() || bytes + file.getValue() > taskBytes) {
                tasks.add(new TreeMap<>());
                bytes = 0;
            }
            tasks.get(tasks.size() - 1).put(number++, file.getKey());
            bytes += file.getValue();
        }
        JavaSparkContext context = JavaSparkContext.fromSparkContext(spark);
        Broadcast<SerializableConfiguration> hadoop =
                context.broadcast(new SerializableConfiguration(spark.hadoopConfiguration()));

        SparkPosts.Reading settings = reading;
        JavaRDD<Entry> entries = context.parallelize(tasks, tasks.size())
                .flatMap(files -> entriesOf(
                        files, name -> settings.apply(part(name, hadoop.value().value()))));
        return new Scan(entries, Entry::lineOf);
    }

    @Override
    public String toString() {
        return "Posts from " + pattern + " (" + Text.count(sizes.size(), "file") + ")";
    }

    private void addAll(FileSystem system, FileStatus[] files) throws IOException {
        for (FileStatus file : files) {
            String name = file.getPath().getName();
            // Spark and Hadoop keep unfinished files, and their own, in folders beside the data.
            if (Archives.isLitter(name) || (file.isDirectory() && WORKING_FOLDERS.contains(name))) {
                continue;
            }
            if (file.isDirectory()) {
                addAll(system, system.listStatus(file.getPath()));
            } else {
                sizes.put(file.getPath().toString(), file.getLen());
            }
        }
    }

    private static FilePosts part(String name, Configuration hadoop) {
        return Insides.convert(
                PostFiles.part(name, new HadoopFile(new Path(name), hadoop), SparkPosts.knownLayouts()),
                FilePosts.class);
    }

    /** Spark pulls rows and a scan pushes them, so the scan has a thread of its own. */
    private static Iterator<Entry> entriesOf(SortedMap<Integer, String> files, Function<String, Posts> read) {
        BatchQueue<Entry> queue = new BatchQueue<>(
                4, entry -> entry.post() == null ? 0 : entry.post().text().length());
        Consumer<Consumer<Entry>> scanAll = out -> files.forEach((number, name) -> read.apply(name)
                .scan(Entry.sink(entry ->
                        out.accept(new Entry(entry.post(), entry.reason(), 1, Entry.jobLine(number, entry.line()))))));
        Future<?> scan = Background.forWaitingCaller(() -> queue.fillBy(scanAll));
        TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> scan.cancel(true));
        return queue.rows().iterator();
    }
}
