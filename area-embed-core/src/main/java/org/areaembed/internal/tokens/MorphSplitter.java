package org.areaembed.internal.tokens;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The state of Morfessor's search: for each string in use, how often, and where it is cut in two. Equal parts share one cut. */
public final class MorphSplitter {
    private static final class Node {
        int count;

        /** Zero for a morph. */
        int cut;
    }

    public final MorphLexicon lexicon;
    private final Map<String, Node> nodes = new HashMap<>();

    public MorphSplitter(List<String> words) {
        lexicon = new MorphLexicon(words.size());
        words.forEach(word -> add(word, 1));
    }

    /** Takes a string out wherever it is used, puts it back whole or at its cheapest cut, and goes on to its halves. */
    public void resplit(String text) {
        int[] cuts = Characters.boundaries(text);
        if (cuts.length <= 2) {
            return;
        }
        int count = requireNonNull(nodes.get(text)).count;
        add(text, -count);
        lexicon.add(text, count);
        double least = lexicon.cost();
        lexicon.add(text, -count);
        Node node = new Node();
        for (int index = 1; index < cuts.length - 1; index++) {
            String head = text.substring(0, cuts[index]);
            String tail = text.substring(cuts[index]);
            add(head, count);
            add(tail, count);
            double cost = lexicon.cost();
            add(head, -count);
            add(tail, -count);
            if (cost < least) {
                least = cost;
                node.cut = cuts[index];
            }
        }
        nodes.put(text, node);
        add(text, count);
        if (node.cut > 0) {
            resplit(text.substring(0, node.cut));
            resplit(text.substring(node.cut));
        }
    }

    private void add(String text, int amount) {
        Node node = nodes.computeIfAbsent(text, key -> new Node());
        node.count += amount;
        if (node.count == 0) {
            nodes.remove(text);
        }
        if (node.cut == 0) {
            lexicon.add(text, amount);
        } else {
            add(text.substring(0, node.cut), amount);
            add(text.substring(node.cut), amount);
        }
    }
}
