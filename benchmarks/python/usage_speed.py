"""Word usage by gender for 500 words, with all four kinds of features, on the blogs."""
import resource

from harness import data_folder, describe, java

print(describe(java("UsageSpeed", data_folder(), flags=["-Xmx1g"])))
print(f"peak resident memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000:,.0f} MB")
