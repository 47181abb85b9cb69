package org.areaembed.benchmarks.speed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.areaembed.internal.stats.Rng;

/** A survey of 600 sites by 500 items, so narrowly transcribed that most answers to an item are distinct. */
final class Transcriptions {
    private static final int SITES = 600;
    private static final int ITEMS = 500;
    private static final double CHANGE = 0.4;
    private static final String SOUNDS = "pbtdkfvszʃʒxhmnŋlrjwiɪeɛæaɑɔoʊuəyø";

    private Transcriptions() {}

    static void write(Path file) {
        Rng random = new Rng(1, 0);
        List<List<String>> words = IntStream.range(0, ITEMS)
                .mapToObj(item -> Stream.generate(() -> anySound(random))
                        .limit(4 + item % 7)
                        .toList())
                .toList();
        List<String> lines = new ArrayList<>(
                List.of(IntStream.range(0, ITEMS).mapToObj(item -> "\ti" + item).collect(Collectors.joining())));
        for (int site = 0; site < SITES; site++) {
            lines.add("s" + site
                    + words.stream().map(word -> "\t" + varied(word, random)).collect(Collectors.joining()));
        }
        Disk.run(() -> Files.write(file, lines));
    }

    /** A site may drop each sound, replace it or follow it with another. */
    private static String varied(List<String> word, Rng random) {
        StringBuilder answer = new StringBuilder();
        for (String sound : word) {
            int edit = random.nextDouble() < CHANGE ? random.nextInt(6) : -1;
            answer.append(edit < 0 ? sound : edit == 0 ? "" : anySound(random))
                    .append(edit == 1 ? anySound(random) : "");
        }
        return answer.isEmpty() ? anySound(random) : answer.toString();
    }

    private static String anySound(Rng random) {
        return String.valueOf(SOUNDS.charAt(random.nextInt(SOUNDS.length())));
    }
}
