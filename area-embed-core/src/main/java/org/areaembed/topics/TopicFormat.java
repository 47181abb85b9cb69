package org.areaembed.topics;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.areaembed.internal.format.BinaryReader;
import org.areaembed.internal.format.SavedFile;
import org.areaembed.internal.graphs.Graphs;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.text.Tokenizer;
import org.areaembed.topics.Components.Kind;
import org.jspecify.annotations.Nullable;

/** The bytes of a saved {@link TopicModel}. */
final class TopicFormat {

    private TopicFormat() {}

    static void write(TopicModel model, Path file) {
        SavedFile.write(file, SavedFile.Kind.TOPIC_MODEL, out -> {
            Graphs.write(model.graph, out);
            out.putProvenance(model.provenance());

            int[] listable = model.terms.listable().stream().toArray();
            List<String> terms =
                    Arrays.stream(listable).mapToObj(model.terms()::get).toList();
            model.terms.splitting().writeTo(out, terms);
            Consumer<double[]> putByTerm = values -> out.putDoubles(
                    Arrays.stream(listable).mapToDouble(term -> values[term]).toArray());
            out.putStrings(terms);
            out.putByte(model.components.kind.code);
            out.putDouble(model.loss());
            putByTerm.accept(model.components.termFacts);
            out.putInt(model.components());
            Stream.of(model.components.weights).forEach(putByTerm);
            Stream.of(model.mixtures).forEach(out::putDoubles);
            out.putBytes(model.thin.toByteArray());
        });
    }

    static TopicModel read(Path file, @Nullable Tokenizer given) {
        return SavedFile.read(file, SavedFile.Kind.TOPIC_MODEL, (in, version) -> {
            AreaGraph graph = Graphs.read(in);
            Provenance provenance = in.getProvenance();
            SavedTokenizer saved = SavedTokenizer.readFrom(in, version);
            List<String> terms = List.copyOf(in.getStrings());
            SavedTokenizer splitting = given == null ? saved : saved.with(given, terms);
            TermList list = version == 1
                    ? new TermList(terms, BitSet.valueOf(in.getBytes()), splitting)
                    : new TermList(terms, splitting);
            BinaryReader.require(list.listable().length() <= terms.size(), "it lists a term that it lacks");
            int code = in.getByte();
            Kind kind = Stream.of(Kind.values())
                    .filter(each -> each.code == code)
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("its components are of no known kind"));
            double loss = in.getDouble();
            double[] termFacts = numbers(in, Set.of(terms.size()));
            double[][] weights =
                    new double[Check.range("its number of components", in.getInt(), 2, TopicModel.MOST_COMPONENTS)][];
            Arrays.setAll(weights, component -> numbers(in, Set.of(terms.size())));
            double[][] mixtures = new double[graph.size()][];
            Arrays.setAll(mixtures, document -> numbers(in, Set.of(0, weights.length)));
            Components components = kind == Kind.LDA
                    ? new LdaComponents(weights, termFacts)
                    : new LinearComponents(kind, weights, termFacts);
            BitSet thin = version == 1 ? new BitSet() : BitSet.valueOf(in.getBytes());
            return new TopicModel(graph, list, components, mixtures, thin, loss, provenance);
        });
    }

    private static double[] numbers(BinaryReader in, Set<Integer> lengths) {
        double[] values = in.getDoubles();
        BinaryReader.require(
                lengths.contains(values.length) && Components.areWeights(values), "its weights do not fit");
        return values;
    }
}
