package org.areaembed.bert;

import static java.util.Objects.requireNonNull;

import ai.onnx.proto.OnnxMl;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Takes the weights out of a model that PyTorch exported to ONNX, under their names in PyTorch. */
final class OnnxWeights {
    private OnnxWeights() {}

    static void convert(InputStream model, Path safetensors) throws IOException {
        OnnxMl.GraphProto graph = OnnxMl.ModelProto.parseFrom(model).getGraph();
        // The export transposes each linear layer's matrix and drops its name, which lives on in the node that uses it.
        Map<String, String> matrices = new HashMap<>();
        for (OnnxMl.NodeProto node : graph.getNodeList()) {
            if (node.getOpType().equals("MatMul")) {
                String name = node.getName().substring(1).replace("/MatMul", "/weight");
                matrices.put(node.getInput(1), name.replace('/', '.'));
            }
        }
        Map<String, List<Integer>> shapes = new TreeMap<>();
        Map<String, OnnxMl.TensorProto> tensors = new HashMap<>();
        for (OnnxMl.TensorProto tensor : graph.getInitializerList()) {
            if (tensor.getDataType() == OnnxMl.TensorProto.DataType.FLOAT_VALUE) {
                String name = matrices.getOrDefault(tensor.getName(), tensor.getName());
                List<Integer> shape =
                        tensor.getDimsList().stream().map(Long::intValue).toList();
                shapes.put(name, matrices.containsKey(tensor.getName()) ? List.of(shape.get(1), shape.get(0)) : shape);
                tensors.put(name, tensor);
            }
        }
        Safetensors.write(safetensors, shapes, name -> {
            OnnxMl.TensorProto tensor = requireNonNull(tensors.get(name));
            return matrices.containsKey(tensor.getName())
                    ? transposed(tensor)
                    : tensor.getRawData().toByteArray();
        });
    }

    private static byte[] transposed(OnnxMl.TensorProto matrix) {
        IntBuffer cells = matrix.getRawData().asReadOnlyByteBuffer().asIntBuffer();
        ByteBuffer turned = ByteBuffer.allocate(matrix.getRawData().size());
        int width = (int) matrix.getDims(1);
        for (int column = 0; column < width; column++) {
            for (int cell = column; cell < cells.limit(); cell += width) {
                turned.putInt(cells.get(cell));
            }
        }
        return turned.array();
    }
}
