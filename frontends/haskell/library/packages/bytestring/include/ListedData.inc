-- A string as an application of `pack` to the list of its elements, for generic programming.
#define LISTED_DATA(T, name) instance Data T where \
  { gfoldl apply start string = start Literal.fromList `apply` Literal.toList string \
  ; gunfold apply start _ = apply (start Literal.fromList) \
  ; toConstr string = indexConstr (dataTypeOf string) 1 \
  ; dataTypeOf _ = derivedDataType name [("pack", [], False)] }
import Data.Data ()
import qualified GHC.IsList as Literal
import Hsc.Data
