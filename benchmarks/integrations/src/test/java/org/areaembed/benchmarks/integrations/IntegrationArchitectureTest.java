package org.areaembed.benchmarks.integrations;

import org.areaembed.examples.ApiBoundary;

class IntegrationArchitectureTest extends ApiBoundary {
    @Override
    protected boolean sees(String typeName) {
        return true;
    }
}
