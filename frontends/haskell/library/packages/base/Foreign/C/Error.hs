-- | C's error numbers, and exceptions made from them.
module Foreign.C.Error
  ( Errno (..), getErrno, resetErrno, isValidErrno, errnoToIOError, throwErrno, throwErrnoPath, throwErrnoIf,
    throwErrnoIfRetry, throwErrnoIfRetryMayBlock, throwErrnoPathIf, throwErrnoIf_, throwErrnoIfRetry_,
    throwErrnoPathIf_, throwErrnoIfMinus1, throwErrnoIfMinus1Retry, throwErrnoIfMinus1_, throwErrnoIfMinus1Retry_,
    throwErrnoIfMinus1RetryMayBlock, throwErrnoIfNull, throwErrnoIfNullRetry, throwErrnoPathIfMinus1,
    throwErrnoPathIfMinus1_, throwErrnoPathIfNull, eOK, e2BIG, eACCES, eADDRINUSE, eADDRNOTAVAIL, eAFNOSUPPORT,
    eAGAIN, eALREADY, eBADF, eBADMSG, eBUSY, eCHILD, eCONNABORTED, eCONNREFUSED, eCONNRESET, eDEADLK, eDESTADDRREQ,
    eDOM, eDQUOT, eEXIST, eFAULT, eFBIG, eHOSTUNREACH, eIDRM, eILSEQ, eINPROGRESS, eINTR, eINVAL, eIO, eISCONN,
    eISDIR, eLOOP, eMFILE, eMLINK, eMSGSIZE, eMULTIHOP, eNAMETOOLONG, eNETDOWN, eNETRESET, eNETUNREACH, eNFILE,
    eNOBUFS, eNODEV, eNOENT, eNOEXEC, eNOLCK, eNOLINK, eNOMEM, eNOMSG, eNOPROTOOPT, eNOSPC, eNOSYS, eNOTCONN, eNOTDIR,
    eNOTEMPTY, eNOTSOCK, eNOTSUP, eNOTTY, eNXIO, eOPNOTSUPP, ePERM, ePIPE, ePROTO, ePROTONOSUPPORT, ePROTOTYPE,
    eRANGE, eROFS, eSPIPE, eSRCH, eSTALE, eTIMEDOUT, eTXTBSY, eWOULDBLOCK, eXDEV,
    eHOSTDOWN, eNODATA, eNOSR, eNOSTR, eNOTBLK, ePFNOSUPPORT, eREMOTE, eSHUTDOWN, eSOCKTNOSUPPORT, eTIME, eTOOMANYREFS,
    eUSERS, eADV, eCOMM, eNONET, eREMCHG, eSRMNT, eBADRPC, eFTYPE, ePROCLIM, ePROCUNAVAIL, ePROGMISMATCH, ePROGUNAVAIL,
    eRPCMISMATCH, eDIRTY, eRREMOTE, throwErrnoIfRetryMayBlock_, throwErrnoIfMinus1RetryMayBlock_,
    throwErrnoIfNullRetryMayBlock
  ) where

import Control.Monad (void)
import Foreign.C.Types
import Foreign.Ptr
import Hsc.IO.Error

newtype Errno = Errno CInt deriving (Eq)

foreign import ccall unsafe "hs_get_errno" rawGetErrno :: IO Int
foreign import ccall unsafe "hs_set_errno" rawSetErrno :: Int -> IO ()
foreign import ccall unsafe "hs_error_number" rawErrorNumber :: Int -> Int

getErrno :: IO Errno
getErrno = Errno . fromIntegral <$> rawGetErrno

resetErrno :: IO ()
resetErrno = rawSetErrno 0

isValidErrno :: Errno -> Bool
isValidErrno = (/= Errno (-1))

errnoToIOError :: String -> Errno -> Maybe Handle -> Maybe String -> IOError
errnoToIOError location (Errno number) = systemIOError location (fromIntegral number)

throwErrnoAbout :: String -> Maybe FilePath -> IO a
throwErrnoAbout location path = getErrno >>= \errno -> ioError (errnoToIOError location errno Nothing path)

throwErrno :: String -> IO a
throwErrno location = throwErrnoAbout location Nothing

throwErrnoPath :: String -> FilePath -> IO a
throwErrnoPath location = throwErrnoAbout location . Just

throwErrnoIf, throwErrnoIfRetry :: (a -> Bool) -> String -> IO a -> IO a
throwErrnoIf bad location call = call >>= \result -> if bad result then throwErrno location else return result
throwErrnoIfRetry bad location call = throwErrnoIfRetryMayBlock bad location call (throwErrno location)

throwErrnoIfRetryMayBlock :: (a -> Bool) -> String -> IO a -> IO b -> IO a
throwErrnoIfRetryMayBlock bad location call wait =
  call >>= \result -> if bad result then getErrno >>= recover else return result
  where
    again = throwErrnoIfRetryMayBlock bad location call wait
    recover errno
      | errno == eINTR = again
      | errno == eAGAIN || errno == eWOULDBLOCK = wait >> again
      | otherwise = throwErrno location

throwErrnoPathIf :: (a -> Bool) -> String -> FilePath -> IO a -> IO a
throwErrnoPathIf bad location path call =
  call >>= \result -> if bad result then throwErrnoPath location path else return result

throwErrnoIf_, throwErrnoIfRetry_ :: (a -> Bool) -> String -> IO a -> IO ()
throwErrnoIf_ bad location = void . throwErrnoIf bad location
throwErrnoIfRetry_ bad location = void . throwErrnoIfRetry bad location

throwErrnoPathIf_ :: (a -> Bool) -> String -> FilePath -> IO a -> IO ()
throwErrnoPathIf_ bad location path = void . throwErrnoPathIf bad location path

throwErrnoIfMinus1, throwErrnoIfMinus1Retry :: (Eq a, Num a) => String -> IO a -> IO a
throwErrnoIfMinus1 = throwErrnoIf (== -1)
throwErrnoIfMinus1Retry = throwErrnoIfRetry (== -1)

throwErrnoIfMinus1_, throwErrnoIfMinus1Retry_ :: (Eq a, Num a) => String -> IO a -> IO ()
throwErrnoIfMinus1_ = throwErrnoIf_ (== -1)
throwErrnoIfMinus1Retry_ = throwErrnoIfRetry_ (== -1)

throwErrnoIfMinus1RetryMayBlock :: (Eq a, Num a) => String -> IO a -> IO b -> IO a
throwErrnoIfMinus1RetryMayBlock = throwErrnoIfRetryMayBlock (== -1)

throwErrnoIfNull, throwErrnoIfNullRetry :: String -> IO (Ptr a) -> IO (Ptr a)
throwErrnoIfNull = throwErrnoIf (== nullPtr)
throwErrnoIfNullRetry = throwErrnoIfRetry (== nullPtr)

throwErrnoIfRetryMayBlock_ :: (a -> Bool) -> String -> IO a -> IO b -> IO ()
throwErrnoIfRetryMayBlock_ bad location call = void . throwErrnoIfRetryMayBlock bad location call

throwErrnoIfMinus1RetryMayBlock_ :: (Eq a, Num a) => String -> IO a -> IO b -> IO ()
throwErrnoIfMinus1RetryMayBlock_ = throwErrnoIfRetryMayBlock_ (== -1)

throwErrnoIfNullRetryMayBlock :: String -> IO (Ptr a) -> IO b -> IO (Ptr a)
throwErrnoIfNullRetryMayBlock = throwErrnoIfRetryMayBlock (== nullPtr)

throwErrnoPathIfMinus1 :: (Eq a, Num a) => String -> FilePath -> IO a -> IO a
throwErrnoPathIfMinus1 = throwErrnoPathIf (== -1)

throwErrnoPathIfMinus1_ :: (Eq a, Num a) => String -> FilePath -> IO a -> IO ()
throwErrnoPathIfMinus1_ = throwErrnoPathIf_ (== -1)

throwErrnoPathIfNull :: String -> FilePath -> IO (Ptr a) -> IO (Ptr a)
throwErrnoPathIfNull = throwErrnoPathIf (== nullPtr)

-- | The error at a place in the runtime's table.
listedErrno :: Int -> Errno
listedErrno = Errno . fromIntegral . rawErrorNumber

eOK, e2BIG, eACCES, eADDRINUSE, eADDRNOTAVAIL, eAFNOSUPPORT, eAGAIN, eALREADY, eBADF, eBADMSG, eBUSY, eCHILD,
  eCONNABORTED, eCONNREFUSED, eCONNRESET, eDEADLK, eDESTADDRREQ, eDOM, eDQUOT, eEXIST, eFAULT, eFBIG, eHOSTUNREACH,
  eIDRM, eILSEQ, eINPROGRESS, eINTR, eINVAL, eIO, eISCONN, eISDIR, eLOOP, eMFILE, eMLINK, eMSGSIZE, eMULTIHOP,
  eNAMETOOLONG, eNETDOWN, eNETRESET, eNETUNREACH, eNFILE, eNOBUFS, eNODEV, eNOENT, eNOEXEC, eNOLCK, eNOLINK, eNOMEM,
  eNOMSG, eNOPROTOOPT, eNOSPC, eNOSYS, eNOTCONN, eNOTDIR, eNOTEMPTY, eNOTSOCK, eNOTSUP, eNOTTY, eNXIO, eOPNOTSUPP,
  ePERM, ePIPE, ePROTO, ePROTONOSUPPORT, ePROTOTYPE, eRANGE, eROFS, eSPIPE, eSRCH, eSTALE, eTIMEDOUT, eTXTBSY,
  eWOULDBLOCK, eXDEV :: Errno
eOK = Errno 0
e2BIG = listedErrno 0
eACCES = listedErrno 1
eADDRINUSE = listedErrno 2
eADDRNOTAVAIL = listedErrno 3
eAFNOSUPPORT = listedErrno 4
eAGAIN = listedErrno 5
eALREADY = listedErrno 6
eBADF = listedErrno 7
eBADMSG = listedErrno 8
eBUSY = listedErrno 9
eCHILD = listedErrno 10
eCONNABORTED = listedErrno 11
eCONNREFUSED = listedErrno 12
eCONNRESET = listedErrno 13
eDEADLK = listedErrno 14
eDESTADDRREQ = listedErrno 15
eDOM = listedErrno 16
eDQUOT = listedErrno 17
eEXIST = listedErrno 18
eFAULT = listedErrno 19
eFBIG = listedErrno 20
eHOSTUNREACH = listedErrno 21
eIDRM = listedErrno 22
eILSEQ = listedErrno 23
eINPROGRESS = listedErrno 24
eINTR = listedErrno 25
eINVAL = listedErrno 26
eIO = listedErrno 27
eISCONN = listedErrno 28
eISDIR = listedErrno 29
eLOOP = listedErrno 30
eMFILE = listedErrno 31
eMLINK = listedErrno 32
eMSGSIZE = listedErrno 33
eMULTIHOP = listedErrno 34
eNAMETOOLONG = listedErrno 35
eNETDOWN = listedErrno 36
eNETRESET = listedErrno 37
eNETUNREACH = listedErrno 38
eNFILE = listedErrno 39
eNOBUFS = listedErrno 40
eNODEV = listedErrno 41
eNOENT = listedErrno 42
eNOEXEC = listedErrno 43
eNOLCK = listedErrno 44
eNOLINK = listedErrno 45
eNOMEM = listedErrno 46
eNOMSG = listedErrno 47
eNOPROTOOPT = listedErrno 48
eNOSPC = listedErrno 49
eNOSYS = listedErrno 50
eNOTCONN = listedErrno 51
eNOTDIR = listedErrno 52
eNOTEMPTY = listedErrno 53
eNOTSOCK = listedErrno 54
eNOTSUP = listedErrno 55
eNOTTY = listedErrno 56
eNXIO = listedErrno 57
eOPNOTSUPP = listedErrno 58
ePERM = listedErrno 59
ePIPE = listedErrno 60
ePROTO = listedErrno 61
ePROTONOSUPPORT = listedErrno 62
ePROTOTYPE = listedErrno 63
eRANGE = listedErrno 64
eROFS = listedErrno 65
eSPIPE = listedErrno 66
eSRCH = listedErrno 67
eSTALE = listedErrno 68
eTIMEDOUT = listedErrno 69
eTXTBSY = listedErrno 70
eWOULDBLOCK = listedErrno 71
eXDEV = listedErrno 72

-- | Those that some systems lack, where they are not valid.
eHOSTDOWN, eNODATA, eNOSR, eNOSTR, eNOTBLK, ePFNOSUPPORT, eREMOTE, eSHUTDOWN, eSOCKTNOSUPPORT, eTIME, eTOOMANYREFS,
  eUSERS, eADV, eCOMM, eNONET, eREMCHG, eSRMNT, eBADRPC, eFTYPE, ePROCLIM, ePROCUNAVAIL, ePROGMISMATCH, ePROGUNAVAIL,
  eRPCMISMATCH, eDIRTY, eRREMOTE :: Errno
eHOSTDOWN = listedErrno 73
eNODATA = listedErrno 74
eNOSR = listedErrno 75
eNOSTR = listedErrno 76
eNOTBLK = listedErrno 77
ePFNOSUPPORT = listedErrno 78
eREMOTE = listedErrno 79
eSHUTDOWN = listedErrno 80
eSOCKTNOSUPPORT = listedErrno 81
eTIME = listedErrno 82
eTOOMANYREFS = listedErrno 83
eUSERS = listedErrno 84
eADV = listedErrno 85
eCOMM = listedErrno 86
eNONET = listedErrno 87
eREMCHG = listedErrno 88
eSRMNT = listedErrno 89
eBADRPC = listedErrno 90
eFTYPE = listedErrno 91
ePROCLIM = listedErrno 92
ePROCUNAVAIL = listedErrno 93
ePROGMISMATCH = listedErrno 94
ePROGUNAVAIL = listedErrno 95
eRPCMISMATCH = listedErrno 96
eDIRTY = Errno (-1)
eRREMOTE = Errno (-1)
