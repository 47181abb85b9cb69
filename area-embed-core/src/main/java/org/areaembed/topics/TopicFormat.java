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
import org.areaembed.internal.graphs.GraphFormat;
import org.areaembed.internal.tokenizers.SavedTokenizer;
import org.areaembed.internal.wording.Check;
import org.areaembed.result.Provenance;
import org.areaembed.spatial.AreaGraph;
import org.areaembed.topics.Components.Kind;

/** The bytes of a saved {@link TopicModel}. */
final class TopicFormat {

    private TopicFormat() {}

    static void write(TopicModel model, Path file) {
        SavedFile.write(file, SavedFile.Kind.TOPIC_MODEL, out -> {
            GraphFormat.write(model.graph, out);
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

    static TopicModel read(Path file) {
        return SavedFile.read(file, SavedFile.Kind.TOPIC_MODEL, (in, version) -> {
            AreaGraph graph = GraphFormat.read(in);
            Provenance provenance = in.getProvenance();
            SavedTokenizer splitting = SavedTokenizer.readFrom(in, version);
            List<String> terms = List.copyOf(in.getStrings());
            BitSet listable = version == 1 ? BitSet.valueOf(in.getBytes()) : TermList.all(terms.size());
            BinaryReader.require(listable.length() <= terms.size(), "it lists a term that it lacks");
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
            return new TopicModel(
                    graph,
                    new TermList(terms, listable, splitting),
                    kind == Kind.LDA
                            ? new LdaComponents(weights, termFacts)
                            : new LinearComponents(kind, weights, termFacts),
                    mixtures,
                    version == 1 ? new BitSet() : BitSet.valueOf(in.getBytes()),
                    loss,
                    provenance);
        });
    }

    private static double[] numbers(BinaryReader in, Set<Integer> lengths) {
        double[] values = in.getDoubles();
        BinaryReader.require(
                lengths.contains(values.length) && Components.areWeights(values), "its weights do not fit");
        return values;
    }
}
