package org.areaembed.bert;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.CRC32C;
import org.areaembed.AreaEmbedException;
import org.areaembed.internal.format.Hashes;
import org.areaembed.internal.io.InputFile;
import org.areaembed.internal.wording.Text;

/** A pretrained BERT encoder in a local Hugging Face folder. The weights stay on disk until a training needs them. Immutable. */
public final class BertCheckpoint {
    final BertConfig config;
    final Safetensors weights;
    final PieceVocabulary pieces;
    final List<String> weightNames;

    private final boolean hasHead;
    private final String fingerprint;

    private BertCheckpoint(Path folder) {
        config = BertConfig.read(folder.resolve("config.json"));
        Path file = folder.resolve("model.safetensors");
        if (!Files.exists(file)) {
            throw InputFile.unreadable(
                    folder,
                    "it has no model.safetensors. Weights in pytorch_model.bin, or in several files, must first be"
                            + " saved as that one file, with save_pretrained in transformers.");
        }
        weights = Safetensors.open(file);
        pieces = PieceVocabulary.read(folder);
        int words = weights.get(Encoder.WORDS).shape().get(0);
        if (pieces.size() > words) {
            throw new AreaEmbedException("Cannot use " + folder + ": its tokenizer has "
                    + Text.count(pieces.size(), "piece") + ", but its weights only " + Text.whole(words) + ".");
        }
        hasHead = weights.tensors().containsKey(Encoder.HEAD + "dense.weight");
        Map<String, List<Integer>> shapes = config.weights(
                weights.get("encoder.layer.0.intermediate.dense.bias").shape().get(0));
        if (hasHead) {
            shapes.putAll(config.headWeights(words));
        }
        shapes.forEach(weights::require);
        weightNames = List.copyOf(shapes.keySet());
        fingerprint = Hashes.fingerprint(out -> {
            out.putString(config + pieces.json());
            for (String name : weightNames) {
                CRC32C sum = new CRC32C();
                sum.update(weights.bytes(name));
                out.putLong(sum.getValue());
            }
        });
    }

    /**
     * {@return the checkpoint in a folder} Nothing is ever downloaded.
     *
     * @param folder it needs config.json, model.safetensors, and tokenizer.json or vocab.txt
     * @throws AreaEmbedException if a file is missing or damaged, or the model is not BERT itself
     */
    public static BertCheckpoint read(Path folder) {
        Offline.ensure();
        if (!Files.isDirectory(folder)) {
            throw InputFile.unreadable(
                    folder,
                    "it is no folder. A checkpoint must be on this machine; a name on the Hugging Face hub is not fetched.");
        }
        return new BertCheckpoint(folder);
    }

    /** {@return the length of a token's vector, and so of an area's} */
    public int dimensions() {
        return config.width();
    }

    /** {@return whether it came with the layer that predicts masked words} */
    public boolean hasHead() {
        return hasHead;
    }

    @Override
    public String toString() {
        return "BERT " + fingerprint + " of " + config.layers() + " x " + config.width()
                + (hasHead ? "" : ", without a head");
    }
}
