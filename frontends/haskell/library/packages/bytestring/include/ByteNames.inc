  , replicate, foldr1', spanEnd, breakEnd, split, splitWith, notElem, indexMaybe, (!?), count
  , elemIndex, elemIndices, elemIndexEnd, findIndices, findIndexEnd, zipWith, packZipWith, unzip
