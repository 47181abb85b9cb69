# R's share of formats.py, which calls it with the posts and the two folders to write to.
paths <- commandArgs(trailingOnly = TRUE)
posts <- read.csv(paths[1], encoding = "UTF-8")
arrow::write_parquet(posts, file.path(paths[2], "r-arrow.parquet"))
# writexl does not escape what looks like one of Excel's escapes.
writexl::write_xlsx(transform(posts, text = sub("_x", "_x005F_x", text)), file.path(paths[2], "r-writexl.xlsx"))
write.table(posts, file.path(paths[2], "r-write-table.txt"))
write.table(posts, file.path(paths[2], "r-write-table.tsv"), sep = "\t")
small <- data.frame(text = "soda")
saveRDS(small, file.path(paths[3], "posts.rds"))
save(small, file = file.path(paths[3], "posts.RData"), compress = "xz")
arrow::write_feather(small, file.path(paths[3], "posts.feather"))
